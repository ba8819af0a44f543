import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Stretch } from "../../../shared/kit/awards.ts";
import type { LiveView } from "../../../shared/kit/contract.ts";
import type { Replay } from "../../../shared/match/replay.ts";
import type { GameScreen } from "../../kit/contract.ts";
import { useOpened } from "../../parts/hooks.ts";
import { Board } from "./board.tsx";
import type { Ending } from "./ending.ts";
import { feedSparingly, liveScene } from "./play.ts";
import type { SceneProps, Draw } from "./play.ts";
import { Projector } from "./projector.ts";
import { TurnBoard } from "./turn-board.tsx";

interface Props extends SceneProps<GameScreen>, Pick<Ending, "ReplayControls"> {
  replay: Replay;
  /** It opens at the start of this, and pauses once at its end. */
  stretch?: Pick<Stretch, "from" | "to">;
  onOpen?: () => void;
}

/** A match that is over, rerun from its record into the same scene. */
export function ReplayPlay(props: Props): JSX.Element {
  const { playback, screen, options, ReplayControls, replay, stretch, onOpen } = props;
  const draw = useRef<Draw>(undefined);
  const projector = useOpened(() => {
    const made = new Projector(replay, playback, (frame) => draw.current?.(frame));
    if (stretch) made.jumpTo(stretch.from);
    return made;
  }, [replay]);
  useEffect(() => feedSparingly(projector.state, playback), [projector]);
  useEffect(() => onOpen?.(), []);
  useEffect(() => {
    let hasPaused = false;
    return projector.position.subscribe((position) => {
      if (!stretch || hasPaused || position < stretch.to) return;
      hasPaused = true;
      projector.isPlaying.value = false;
    });
  }, [projector]);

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
      <ReplayControls projector={projector} length={replay.length} />
    </>
  );
}
