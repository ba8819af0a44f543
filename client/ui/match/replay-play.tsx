import "./replay.css";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { LiveView } from "../../../shared/kit/contract.ts";
import { TICK } from "../../../shared/kit/live/input.ts";
import type { Replay } from "../../../shared/match/replay.ts";
import type { GameScreen } from "../../kit/contract.ts";
import { text } from "../../text.ts";
import { useOpened } from "../../parts/hooks.ts";
import { Icon } from "../../parts/icon.tsx";
import { Board } from "./board.tsx";
import { feedSparingly, liveScene } from "./play.ts";
import type { Draw, PlayProps } from "./play.ts";
import { Projector } from "./projector.ts";
import { TurnBoard } from "./turn-board.tsx";

const SPEEDS = [0.5, 1, 2, 4];

/** A match that is over, rerun from its record into the same scene. */
export function ReplayPlay(props: PlayProps<GameScreen> & { replay: Replay }): JSX.Element {
  const { playback, screen, options, replay, help } = props;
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
      <ReplayControls projector={projector} length={replay.length} />
    </>
  );
}

function ReplayControls(props: { projector: Projector; length: number }): JSX.Element {
  const { projector, length } = props;
  const { replay, format } = text;
  const position = Math.floor(projector.position.value);
  const isPlaying = projector.isPlaying.value;
  const where = projector.isLive
    ? `${format.clock(position * TICK)} / ${format.clock(length * TICK)}`
    : replay.moveOf(position, length);
  return (
    <section class="turn replay-controls" aria-label={replay.heading}>
      <input
        type="range"
        max={length}
        value={position}
        aria-label={replay.position}
        aria-valuetext={where}
        onInput={(event) => projector.jumpTo(Math.round(event.currentTarget.valueAsNumber))}
      />
      <button type="button" aria-label={replay.back} onClick={() => projector.step(-1)}>
        <Icon name="back" />
      </button>
      <button
        type="button"
        class="main"
        aria-label={isPlaying ? replay.pause : replay.play}
        onClick={() => projector.toggle()}
      >
        <Icon name={isPlaying ? "pause" : "play"} />
      </button>
      <button type="button" aria-label={replay.forward} onClick={() => projector.step(1)}>
        <Icon name="forward" />
      </button>
      <span class="hint grow">{where}</span>
      <select
        aria-label={replay.speed}
        value={projector.speed.value}
        onChange={(event) => (projector.speed.value = Number(event.currentTarget.value))}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {replay.times(speed)}
          </option>
        ))}
      </select>
    </section>
  );
}
