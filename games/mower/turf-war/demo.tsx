import type { JSX } from "preact";
import {
  Appear,
  INK,
  mix,
  shareOf,
  Sign,
  steering,
  Trace,
  type Demo,
  type Path,
} from "#kit/screen";
import { Backdrop, Mower } from "../demo-props.tsx";
import { COLOURS } from "./screen/colours.ts";

const [OURS, THEIRS] = [COLOURS[0].bright, COLOURS[1].bright];
const ACROSS: Path = [
  [0.7, 40, 50],
  [1.7, 110, 130],
  [2.7, 180, 54],
  [3.6, 236, 124],
  [4.5, 286, 70],
];
const RIVAL: Path = [
  [0, 250, 92],
  [2, 40, 96],
];
const RAM: Path = [
  [0.6, 70, 144],
  [1.3, 126, 128],
  [1.9, 140, 80],
];
const BEFORE_RAM: Path = [
  [0, 36, 56],
  [1.9, 144, 56],
];
const AFTER_RAM: Path = [
  [1.9, 144, 56],
  [3, 230, 52],
  [4, 276, 100],
  [4.9, 226, 138],
];
const SWEEP: Path = [
  [0.5, 36, 62],
  [1.5, 262, 62],
  [1.8, 282, 76],
  [2.1, 262, 88],
  [3, 58, 88],
  [3.3, 38, 100],
  [3.6, 58, 114],
  [4.4, 240, 114],
];
const LAST_STAND: Path = [
  [0.5, 284, 146],
  [4.4, 60, 146],
];

function Shares({ ours }: { ours: number }): JSX.Element {
  return (
    <g stroke={INK} stroke-width="2">
      <rect x="70" y="16" width="180" height="16" rx="5" fill={THEIRS} />
      <rect x="70" y="16" width={180 * ours} height="16" rx="5" fill={OURS} />
    </g>
  );
}

export default {
  Backdrop,
  scenes: [
    {
      says: {
        en: "Point the way you want to go. Your stripes take your team's colour, even on top of theirs.",
        sv: "Peka dit du vill köra. Dina ränder får ditt lags färg, även ovanpå deras.",
      },
      ...steering(ACROSS),
      board: (t) => (
        <>
          <Trace t={t + 1} path={RIVAL} colour={THEIRS} width={24} />
          <Trace t={t} path={ACROSS} colour={OURS} width={24} />
          <Mower t={t + 1} path={RIVAL} colour={THEIRS} />
          <Mower t={t} path={ACROSS} colour={OURS} />
        </>
      ),
    },
    {
      says: {
        en: "Ram a rival from the side, and they mow for you for three seconds.",
        sv: "Ramma en rival från sidan, så klipper de åt dig i tre sekunder.",
      },
      ...steering(RAM),
      still: 3.8,
      board: (t) => (
        <>
          <Trace t={t} path={BEFORE_RAM} colour={THEIRS} width={24} />
          <Trace t={t} path={RAM} colour={OURS} width={24} />
          <Trace t={t} path={AFTER_RAM} colour={OURS} width={24} />
          <Appear t={t} from={1.85} x={143} y={60}>
            <path
              d="m0-24 6 13 15-6-7 14 13 8-15 3 1 15-13-9-11 11-1-15-15-3 13-9-6-14 14 5z"
              fill="#fff"
              stroke={INK}
              stroke-width="1.5"
            />
          </Appear>
          <Mower t={t} path={t < 1.9 ? BEFORE_RAM : AFTER_RAM} colour={THEIRS} />
          <Mower t={t} path={RAM} colour={OURS} />
          <Appear t={t} from={1.9} to={4.9} x={214} y={96} size={1.4}>
            <Sign is={Math.ceil(4.9 - t)} colour={OURS} />
          </Appear>
        </>
      ),
    },
    {
      says: {
        en: "The team with the most lawn wins.",
        sv: "Laget med mest gräsmatta vinner.",
      },
      ...steering(SWEEP),
      board: (t) => (
        <>
          <Trace t={t} path={LAST_STAND} colour={THEIRS} width={24} />
          <Trace t={t} path={SWEEP} colour={OURS} width={24} />
          <Mower t={t} path={LAST_STAND} colour={THEIRS} />
          <Mower t={t} path={SWEEP} colour={OURS} />
          <Shares ours={mix(0.5, 0.75, shareOf(t, 0.5, 3.5))} />
          <Appear t={t} from={3.6} x={50} y={26} size={1.5}>
            <Sign is="winner" />
          </Appear>
        </>
      ),
    },
  ],
} satisfies Demo;
