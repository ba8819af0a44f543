import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { TurnScreen } from "../../kit/contract.ts";
import { isAsking } from "./asking.ts";
import { OwnStatus } from "./own-status.tsx";
import { feedInBursts, type PlayProps } from "./play.ts";
import { useMine, useSteady } from "./steady.ts";
import { TurnBoard } from "./turn-board.tsx";
import { Turn } from "./turn.tsx";

/** The board and the controls of a turn game. */
export function TurnPlay(props: PlayProps<TurnScreen>): JSX.Element {
  const { table, playback, screen, help } = props;
  const { status } = playback.shown.value;
  const mine = useMine(table);
  const hasStage = useSteady(() => !isAsking(table, playback, screen), [table, playback]);
  const Stage = props.role === "controller" ? OwnStatus : TurnBoard;
  useEffect(() => feedInBursts(table.link.state, playback), [table]);
  return (
    <>
      {hasStage && <Stage {...props} mine={mine} />}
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
