import type { JSX } from "preact";
import { Appear, badgeLook, INK, Travel, type Path } from "#kit/screen";

const SQUARES = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const HOP_SECONDS = 0.3;
const PIPS = [
  "M0 0h0",
  "M-6-6h0M6 6h0",
  "M-6-6h0M0 0h0M6 6h0",
  "M-6-6h0M6-6h0M-6 6h0M6 6h0",
  "M-6-6h0M6-6h0M0 0h0M-6 6h0M6 6h0",
];

export function square(number: number): [x: number, y: number] {
  return [23 + number * 30.5, 132 + 18 * Math.sin(number * 0.8)];
}

/** Square by square, forwards or back. */
export function hops(start: number, from: number, to: number): Path {
  const way = Math.sign(to - from);
  return SQUARES.slice(0, Math.abs(to - from) + 1).flatMap((hop): Path => {
    const [[x, y], t] = [square(from + hop * way), start + hop * HOP_SECONDS];
    const landing = [t, x, y] as const;
    return hop === 0 ? [landing] : [[t - HOP_SECONDS / 2, x - way * 15, y - 14], landing];
  });
}

export function Backdrop(): JSX.Element {
  const [x, y] = square(9);
  return (
    <>
      <path d="M0 0h320v180H0z" fill="#1a1450" />
      <path d="M0 0h210Q170 90 0 104z" fill="#7133b0" opacity=".3" />
      <circle cx="290" cy="22" r="13" fill="#ff8fd0" />
      <path d="M268 29q24 0 44-15" fill="none" stroke="#ffe6b8" stroke-width="2.5" />
      <path
        d="M18 72h0M62 90h0M104 14h0M232 70h0M214 16h0M300 72h0M190 168h0M20 170h0M130 88h0"
        stroke="#fff"
        stroke-width="2"
      />
      {SQUARES.map((at) => (
        <circle
          key={at}
          transform={`translate(${square(at).join(" ")})`}
          r="13"
          fill={at === 9 ? "#ffd45c" : "#4b41a8"}
          stroke="#8f86ff"
        />
      ))}
      <g transform={`translate(${x} ${y - 46})`}>
        <path d="M0 0v40M1 1h16v14H1z" stroke="#fff" stroke-width="2" fill="#fff" />
        <path d="M1 1h8v14h8V8H1z" fill={INK} />
      </g>
    </>
  );
}

export function Rocket(props: {
  t: number;
  who: number;
  path: Path;
  isDry?: boolean;
}): JSX.Element {
  const { t, who, path, isDry } = props;
  return (
    <Travel t={t} path={path}>
      <g transform={`translate(0 -6) rotate(${isDry ? 110 : 30})`} stroke={INK} stroke-width="1.5">
        {!isDry && (
          <path d={`M-4 11Q0 ${36 + 6 * Math.sin(t * 30)} 4 11`} fill="#ffc93d" stroke="none" />
        )}
        <path d="M-6 0q-8 6-6 16l8-4h8l8 4Q14 6 6 0" fill="#fff" />
        <path d="M0-21C10-12 9 3 6 12H-6C-9 3-10-12 0-21" fill={badgeLook(who).colour} />
        <circle cy="-4" r="3.6" fill="#fff" />
      </g>
    </Travel>
  );
}

export function Die({ pips }: { pips: number }): JSX.Element {
  return (
    <g stroke={INK}>
      <rect x="-12" y="-12" width="24" height="24" rx="6" fill="#fff" stroke-width="1.5" />
      <path d={PIPS[pips - 1]} stroke-width="4.6" />
    </g>
  );
}

/** They tumble for half a second, and settle. */
export function Roll(props: { t: number; from: number; to?: number; dice: number[] }): JSX.Element {
  const { t, from, to, dice } = props;
  const left = Math.max(0, from + 0.5 - t);
  return (
    <>
      {dice.map((pips, at) => (
        <Appear key={at} {...{ t, from, to }} x={140 + at * 42} y={38} size={1.4}>
          <g transform={`rotate(${left * 500})`}>
            <Die pips={1 + ((pips - 1 + Math.ceil(left * 10)) % PIPS.length)} />
          </g>
        </Appear>
      ))}
    </>
  );
}
