/** What any demonstration has on its stage. Each is drawn round the origin, unless it has a place. */
import type { ComponentChildren, JSX } from "preact";
import { range } from "../../../shared/lists.ts";
import { badgeLook } from "../../badges.ts";
import { INK } from "../stage/paint.ts";

const MARKS: Partial<Record<string, { path: string; colour: string }>> = {
  yes: { path: "m-6 0 4 5 8-10", colour: "#5df2c0" },
  no: { path: "m-5-5 10 10m0-10L-5 5", colour: "#ff8a7a" },
  winner: { path: "M-6 5-7-4l4 3 3-5 3 5 4-3-1 9z", colour: "#ffd45c" },
  secret: { path: "M-5-1H5v7H-5zm2 0v-3a3 3 0 0 1 6 0v3", colour: "#c0bae8" },
};

/** A disc with a mark (`yes`, `no`, `winner` or `secret`), or a plate with a figure, such as `+10`. */
export function Sign({ is, colour }: { is: string | number; colour?: string }): JSX.Element {
  const mark = MARKS[is];
  const width = mark ? 24 : Math.max(24, String(is).length * 9 + 10);
  const fill = colour ?? mark?.colour ?? "#fffaf0";
  return (
    <g stroke={INK} stroke-width="2">
      <rect x={-width / 2} y="-12" width={width} height="24" rx="12" fill={fill} />
      {mark ? (
        <path d={mark.path} fill="none" stroke-width="2.4" />
      ) : (
        <text y="5.5" font-size="16" fill={INK} stroke="none">
          {is}
        </text>
      )}
    </g>
  );
}

const MOUTHS = {
  calm: "M-4 5q4 3 8 0",
  glad: "M-6 3H6q-1 8-6 8t-6-8z",
  sad: "M-4 8q4-5 8 0",
};

/** Somebody who plays. Number 0 holds the phone. */
export function Extra(props: { who: number; mood?: keyof typeof MOUTHS }): JSX.Element {
  const { who, mood = "calm" } = props;
  return (
    <g stroke={INK} stroke-width="1.6" fill={badgeLook(who).colour}>
      {mood === "glad" && <path d="M-12 2-22-9l4-3 9 8M12 2 22-9l-4-3-9 8" />}
      <path d="M-10 17q0-5 5-5t4 5zm20 0q0-5-5-5t-4 5z" />
      <circle r="15" />
      {[-5, 5].map((x) => (
        <g key={x}>
          <circle cx={x} cy="-3" r="3.8" fill="#fff" stroke-width="1" />
          <circle cx={x} cy={mood === "sad" ? -1.5 : -3} r="1" fill={INK} />
        </g>
      ))}
      <path d={MOUTHS[mood]} fill={mood === "glad" ? "#7a1240" : "none"} />
    </g>
  );
}

/** A button on the phone. It sinks `at` the moment of its tap, and stays marked. */
export function PhoneKey(props: {
  t: number;
  at?: number;
  x: number;
  y: number;
  width?: number;
  height?: number;
  colour?: string;
  children?: ComponentChildren;
}): JSX.Element {
  const { t, at = Infinity, x, y, width = 40, height = 40, colour = "#ffb547" } = props;
  const box = { x: -width / 2, y: -height / 2, width, height, rx: 9, fill: colour };
  const isPressed = t >= at;
  return (
    <g transform={`translate(${x} ${y})`}>
      <rect {...box} opacity=".45" transform="translate(0 3)" />
      <g transform={`translate(0 ${isPressed ? 3 : 0})`}>
        <rect {...box} stroke={isPressed ? "#fff" : "none"} stroke-width="2.5" />
        {props.children}
      </g>
    </g>
  );
}

/** The phone's on-screen keyboard, in three rows at its foot. */
export function PhoneKeyboard(): JSX.Element {
  return (
    <path
      d="M14 122h73M14 137h73M14 152h73"
      stroke="#8079c4"
      stroke-width="10"
      stroke-dasharray="0 12"
      stroke-linecap="square"
    />
  );
}

/** Stands for words: a line of handwriting, of which a `share` is written. */
export function Scrawl(props: { width: number; share?: number; colour?: string }): JSX.Element {
  const { width, share = 1, colour = INK } = props;
  const letters = range(Math.floor((width / 6) * share));
  const strokes = letters.map((at) => (at % 5 === 3 ? "m6 0" : `q3-${at % 3 ? 7 : 12} 3 0t3 0`));
  return (
    <path
      d={`M${-width / 2} 1${strokes.join("")}`}
      fill="none"
      stroke={colour}
      stroke-width="1.6"
    />
  );
}
