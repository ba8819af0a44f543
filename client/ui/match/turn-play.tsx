import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { TurnScreen } from "../../kit/contract.ts";
import { isAsking } from "./to-answer.ts";
import { OwnStatus } from "./own-status.tsx";
import { feedInBursts, type PlayProps } from "./play.ts";
import { useSteady } from "./steady.ts";
import { TurnBoard } from "./turn-board.tsx";
import { Turn } from "./turn.tsx";

/** The board and the controls of a turn game. */
export function TurnPlay(props: PlayProps<TurnScreen>): JSX.Element {
  const { connection, playback, screen, help } = props;
  const { status } = playback.shown.value;
  const { mine } = connection;
  const hasStage = useSteady(() => !isAsking(connection, playback, screen), [connection, playback]);
  const Stage = props.role === "controller" ? OwnStatus : TurnBoard;
  useEffect(() => feedInBursts(connection.link.state, playback), [connection]);
  return (
    <>
      {hasStage && <Stage {...props} mine={mine} />}
      {status === "playing" && (
        <Turn
          connection={connection}
          playback={playback}
          screen={screen}
          role={props.role}
          onAct={help.close}
        />
      )}
    </>
  );
}
