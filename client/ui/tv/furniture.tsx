/** What stands and hangs in the TV's room for its own sake. */
import type { JSX } from "preact";
import { range } from "../../../shared/lists.ts";

const BULBS = ["#ffd45c", "#ff8fb8", "#5df2c0", "#62d0ff"];
const SWAGS = 8;
const STARS = [
  [22, 26],
  [44, 52],
  [58, 20],
  [30, 78],
  [88, 66],
  [132, 70],
];

/** It opens whenever `visitor` changes. */
export function Door({ visitor }: { visitor: number }): JSX.Element {
  return (
    <div class="tv-door" aria-hidden="true">
      <svg key={visitor} class={visitor > 0 ? "opening" : undefined} viewBox="0 0 44 100">
        <path d="M0 0h44v100H0z" fill="#7a4a3a" />
        <path d="M7 44h30v20H7zm0 26h30v23H7z" fill="#663a30" />
        <path d="M8 34V22a14 14 0 0 1 28 0v12z" fill="#ffd98a" />
        <path d="M22 8v26M8 23h28" stroke="#7a4a3a" stroke-width="2" />
        <circle cx="39" cy="57" r="2.6" fill="#ffd45c" />
      </svg>
    </div>
  );
}

export function FairyLights(): JSX.Element {
  return (
    <svg class="tv-lights" viewBox="0 0 800 24" aria-hidden="true">
      <path d={`M0 0${"q50 22 100 0".repeat(SWAGS)}`} fill="none" stroke="#8079c4" />
      {range(SWAGS * 3).map((bulb) => (
        <g
          key={bulb}
          fill={BULBS[bulb % BULBS.length]}
          transform={`translate(${((bulb + 0.5) * 100) / 3} ${bulb % 3 === 1 ? 14 : 9})`}
        >
          <circle r="8" opacity=".18" />
          <circle r="3" />
        </g>
      ))}
    </svg>
  );
}

export function NightWindow(): JSX.Element {
  return (
    <svg class="tv-window" viewBox="0 0 160 130" aria-hidden="true">
      <path d="M12 8h136v112H12z" fill="#0c0b2b" />
      {STARS.map(([x, y]) => (
        <circle key={x} cx={x} cy={y} r="1.1" fill="#f7f3ec" />
      ))}
      <circle cx="106" cy="36" r="22" fill="#fff3c41f" />
      <path d="M110 22a15 15 0 1 0 10 22 13 13 0 0 1-10-22" fill="#fff3c4" />
      <path d="M12 120V98l16-12 16 12v-6h20v12l20-16 20 16V84h22v14h22v22z" fill="#242052" />
      <path d="M25 100h6v7h-6zm56 4h6v7h-6zm30-13h6v7h-6z" fill="#ffc96f" />
      <path
        d="M12 8h136v112H12zm68 0v112M12 62h136"
        fill="none"
        stroke="#8079c4"
        stroke-width="4"
      />
      <path d="M2 4h34q0 50-22 76l6 48H2zm156 0h-34q0 50 22 76l-6 48h18z" fill="#8f2c55" />
      <path
        d="M2 4h156M3 80h11m132 0h11"
        stroke="#ffb547"
        stroke-width="4"
        stroke-linecap="round"
      />
    </svg>
  );
}

/** It has the sofa until somebody comes. */
export function Cat(): JSX.Element {
  return (
    <svg class="tv-cat" viewBox="0 0 100 52" aria-hidden="true">
      <g fill="#ffb547" stroke="#22093d" stroke-width="2.5" stroke-linejoin="round">
        <path d="M24 50Q24 10 62 10t34 28q0 12-14 12z" />
        <path d="M6 28 7 8l13 8h10l13-8 1 20q4 22-19 22T6 28z" />
        <path d="M94 40q2 10-14 10H54q-6-8 2-10h22" />
        <path d="M12 32q4 4 8 0m10 0q4 4 8 0m-15 7h4M58 11l-2 10m14-9-3 10m14-6-5 9" fill="none" />
      </g>
    </svg>
  );
}
