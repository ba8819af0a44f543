import { Appear, INK, Sign, steering, Trace, type Demo, type Path } from "#kit/screen";
import { Backdrop, Mower } from "./demo-props.tsx";

const [MINE, THEIRS, CUT] = ["#ff6242", "#62d0ff", "#a9e070"];
const BENDS: Path = [
  [0.7, 40, 140],
  [1.7, 120, 138],
  [2.6, 160, 60],
  [3.5, 236, 48],
  [4.5, 274, 124],
];
const ON_CUT: Path = [
  [0.6, 36, 76],
  [1.6, 110, 46],
  [2.4, 200, 48],
  [3.2, 282, 72],
];
const IN_MUD: Path = [
  [0.6, 36, 128],
  [1.9, 124, 128],
  [5, 176, 128],
];
const LAP: Path = [
  [0.5, 180, 140],
  [1.1, 262, 116],
  [1.7, 244, 48],
  [2.3, 110, 40],
  [2.9, 52, 92],
  [3.4, 104, 138],
  [4, 204, 140],
];
const CHASER: Path = [
  [0.5, 130, 146],
  [1.5, 266, 116],
  [2.2, 240, 44],
  [3, 106, 38],
  [3.8, 50, 96],
  [5, 112, 142],
];

export default {
  Backdrop,
  scenes: [
    {
      says: {
        en: "Point the way you want to go, and the mower cuts a path there.",
        sv: "Peka dit du vill köra, så klipper gräsklipparen en väg dit.",
      },
      ...steering(BENDS),
      board: (t) => (
        <>
          <Trace t={t} path={BENDS} colour={CUT} width={22} />
          <Mower t={t} path={BENDS} colour={MINE} />
        </>
      ),
    },
    {
      says: {
        en: "Cut grass is fast, and mud is slow.",
        sv: "Klippt gräs går fort, och lera går sakta.",
      },
      ...steering(ON_CUT),
      board: (t) => (
        <>
          <Trace t={5} path={ON_CUT} colour={CUT} width={26} />
          <Trace t={t} path={IN_MUD} colour={CUT} width={22} />
          <path
            d="M118 126q-2-26 40-22 30-10 54 10 14 30-26 36-66 12-68-24"
            fill="#6b4226"
            stroke="#50301b"
            stroke-width="3"
          />
          <Trace t={t} path={ON_CUT} colour="#fff" width={4} seconds={0.6} />
          <Mower t={t} path={IN_MUD} colour={THEIRS} />
          <Mower t={t} path={ON_CUT} colour={MINE} />
          <Appear t={t} from={2.6} x={236} y={134} size={1.2}>
            <Sign is="no" />
          </Appear>
          <Appear t={t} from={3.2} x={282} y={36} size={1.2}>
            <Sign is="yes" />
          </Appear>
        </>
      ),
    },
    {
      says: {
        en: "Drive two laps. The lowest time wins.",
        sv: "Kör två varv. Den kortaste tiden vinner.",
      },
      ...steering(LAP),
      board: (t) => (
        <>
          <Trace t={t} path={LAP} colour={CUT} width={22} />
          <rect
            x="96"
            y="70"
            width="126"
            height="42"
            rx="21"
            fill="#58b7e8"
            stroke="#17532e"
            stroke-width="5"
          />
          <g stroke-width="7" stroke-linecap="butt">
            <path d="M157 117v49m7-49v49" stroke="#fff" />
            <path d="M157 117v49m7-42v42" stroke={INK} stroke-dasharray="7" />
          </g>
          <Mower t={t} path={CHASER} colour={THEIRS} />
          <Mower t={t} path={LAP} colour={MINE} />
          <Appear t={t} x={159} y={91} size={1.2}>
            <Sign is="2/2" />
          </Appear>
          <Appear t={t} from={3.8} x={250} y={136} size={1.7}>
            <Sign is="winner" />
          </Appear>
        </>
      ),
    },
  ],
} satisfies Demo;
