import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { LiveView } from "../../../shared/kit/contract.ts";
import type { Replay } from "../../../shared/match/replay.ts";
import type { GameScreen } from "../../kit/contract.ts";
import { useOpened } from "../../parts/hooks.ts";
import { Board } from "./board.tsx";
import type { Ending } from "./ending.ts";
import { feedSparingly, liveScene } from "./play.ts";
import type { Draw, PlayProps } from "./play.ts";
import { Projector } from "./projector.ts";
import { TurnBoard } from "./turn-board.tsx";

/** A match that is over, rerun from its record into the same scene. */
export function ReplayPlay(
  props: PlayProps<GameScreen> & { ending: Ending; replay: Replay },
): JSX.Element {
  const { playback, screen, options, ending, replay, help } = props;
  const draw = useRef<Draw>(undefined);
  const projector = useOpened(
    () => new Projector(replay, playback, (frame) => draw.current?.(frame)),
    [replay],
  );
  useEffect(() => feedSparingly(projector.state, playback), [projector]);
  useEffect(help.close, []);

  const { view, seats, status } = playback.shown.value;
  return (
    <>
      {screen.kind === "turn" && (
        <TurnBoard {...props} screen={screen} mine={[]} speed={projector.speed} />
      )}
      {screen.kind === "live" && (
        <>
          <Board seats={seats} mine={[]} onOpen={liveScene({ ...props, screen }, draw)} />
          <div class="overlay">
            {status === "playing" && (
              <screen.Overlay view={view as LiveView} options={options} seats={seats} mine={[]} />
            )}
          </div>
        </>
      )}
      {screen.kind === "sheet" && (
        <div class="sheet stack">
          {status === "playing" && <screen.Sheet view={view} act={undefined} />}
        </div>
      )}
      <ending.ReplayControls projector={projector} length={replay.length} />
    </>
  );
}
