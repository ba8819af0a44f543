import "./replay.css";
import type { JSX } from "preact";
import { TICK } from "../../../shared/kit/live/input.ts";
import { Icon } from "../../parts/icon.tsx";
import { text } from "../../text.ts";
import type { Projector } from "./projector.ts";

const SPEEDS = [0.5, 1, 2, 4];

export function ReplayControls(props: { projector: Projector; length: number }): JSX.Element {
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
