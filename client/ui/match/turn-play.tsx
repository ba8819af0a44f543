import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { TurnScreen } from "../../games/contract.ts";
import { Board } from "./board.tsx";
import { OwnStatus } from "./own-status.tsx";
import { turnScene, type PlayProps } from "./play.ts";
import { Turn } from "./turn.tsx";

/** The board and the controls of a turn game. */
export function TurnPlay(props: PlayProps<TurnScreen>): JSX.Element {
  const { table, playback, screen, help } = props;
  const { seats, status } = playback.shown.value;
  useEffect(() => table.link.state.subscribe((match) => match && playback.take(match)), [table]);
  return (
    <>
      {props.role === "controller" ? (
        <OwnStatus {...props} />
      ) : (
        <Board seats={seats} mine={table.seats} onOpen={turnScene(props)} />
      )}
      {status === "playing" && (
        <Turn
          table={table}
          playback={playback}
          screen={screen}
          role={props.role}
          onAct={help.close}
        />
      )}
    </>
  );
}
