import "./chart.css";
import type { JSX } from "preact";
import { itemAt, range } from "../../../shared/lists.ts";
import { badgeLook } from "../../badges.ts";
import { text } from "../../text.ts";

const SIZE = { width: 340, height: 112 };
const MARGIN = { left: 38, right: 12, top: 10, bottom: 20 };
const MOST_TICKS = 10;

interface Props {
  title: string;
  /** By seat: a value for each step of the match. */
  series: readonly (readonly number[])[];
  firstStep?: number;
  players: readonly { name: string; badge: number }[];
}

/** A line for each seat, which ends in its badge. */
export function Chart({ title, series, firstStep = 0, players }: Props): JSX.Element {
  const values = series.flat();
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const steps = Math.max(...series.map((line) => line.length));
  const across = (step: number): number =>
    spread(step, 0, steps - 1, MARGIN.left, SIZE.width - MARGIN.right);
  const down = (value: number): number =>
    spread(value, low, high, SIZE.height - MARGIN.bottom, MARGIN.top);
  const inWords = series.map((line, seat) => `${itemAt(players, seat).name}: ${line.join(", ")}.`);

  return (
    <figure class="chart">
      <figcaption class="hint">{title}</figcaption>
      <svg viewBox={`0 0 ${SIZE.width} ${SIZE.height}`} role="img" aria-label={inWords.join(" ")}>
        {[...new Set([low, high])].map((value) => (
          <g key={value}>
            <path class="rule" d={`M${MARGIN.left} ${down(value)}H${SIZE.width - MARGIN.right}`} />
            <text x={MARGIN.left - 6} y={down(value) + 3.5} text-anchor="end">
              {text.format.number(value)}
            </text>
          </g>
        ))}
        {range(steps)
          .filter((step) => step % Math.ceil((steps - 1) / MOST_TICKS || 1) === 0)
          .map((step) => (
            <text key={step} x={across(step)} y={SIZE.height - 2} text-anchor="middle">
              {firstStep + step}
            </text>
          ))}
        {series.map((line, seat) => {
          const { colour, emblem } = badgeLook(itemAt(players, seat).badge);
          const points = line.map((value, step) => `${across(step)} ${down(value)}`);
          return (
            <g key={seat}>
              <polyline points={points.join(" ")} stroke={colour} />
              <g transform={`translate(${points.at(-1)}) scale(.36)`}>
                <circle r="19" fill={colour} />
                <path class="emblem" d={emblem} transform="translate(-12 -12)" />
              </g>
            </g>
          );
        })}
      </svg>
    </figure>
  );
}

/** Maps a value from one span onto another. A span of nothing maps to the middle. */
function spread(value: number, low: number, high: number, from: number, to: number): number {
  return from + (to - from) * (high === low ? 0.5 : (value - low) / (high - low));
}
