import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { TurnScreen } from "../../games/contract.ts";
import type { SeatLook } from "../../stage/scene.ts";
import type { Stage } from "../../stage/stage.ts";
import { Board } from "./board.tsx";
import type { PlayProps } from "./play.ts";
import { Turn } from "./turn.tsx";

/** The board and the controls of a turn game. */
export function TurnPlay({ table, playback, screen, help }: PlayProps<TurnScreen>): JSX.Element {
  const { seats, status } = playback.shown.value;
  useEffect(() => table.link.state.subscribe((match) => match && playback.take(match)), [table]);

  function open(stage: Stage, looks: readonly SeatLook[]): () => void {
    playback.attach(screen.makeScene(stage, looks));
    return () => playback.attach(undefined);
  }
  return (
    <>
      <Board seats={seats} mine={table.seats} onOpen={open} />
      {status === "playing" && (
        <Turn table={table} playback={playback} screen={screen} onAct={help.close} />
      )}
    </>
  );
}
