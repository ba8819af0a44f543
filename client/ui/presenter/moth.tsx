import type { JSX } from "preact";
import type { PresenterMood } from "../../../shared/kit/remarks.ts";

const INK = "#2a1a3e";
const FUR = "#f6e3c0";
const LID = "#c9a2dc";

interface Expression {
  /** How far down each eyelid is, from 0 to 1. */
  lids: [left: number, right: number];
  gaze: [x: number, y: number];
  brows: string;
  mouth: string;
  /** In degrees, outwards. */
  feelers: number;
}

const EXPRESSIONS: Record<PresenterMood | "idle", Expression> = {
  idle: {
    lids: [0.35, 0.35],
    gaze: [2, -1],
    brows: "M41 35q6-3 13-1M66 34q7-2 13 1",
    mouth: "M54 65q6 4 12 0q-6 2-12 0",
    feelers: 0,
  },
  cheer: {
    lids: [0, 0],
    gaze: [0, -1],
    brows: "M41 34q6-6 13-3M66 31q7-3 13 3",
    mouth: "M51 62h18q-1 11-9 11t-9-11",
    feelers: -10,
  },
  wince: {
    lids: [1, 0.3],
    gaze: [-1, 2],
    brows: "M41 38q8-1 13-6M66 31q5 5 13 5",
    mouth: "M52 69q7-9 17-2q-9-1-17 2",
    feelers: 38,
  },
  smirk: {
    lids: [0.55, 0.45],
    gaze: [4, 2],
    brows: "M41 36l13 2M66 33q7-7 13-1",
    mouth: "M53 66q10 2 17-5q-4 11-17 5",
    feelers: 10,
  },
  gasp: {
    lids: [0, 0],
    gaze: [0, 0],
    brows: "M41 32q6-6 13-2M66 30q7-4 13 2",
    mouth: "M60 61a4.5 6 0 1 0 .1 0z",
    feelers: -20,
  },
};
const MIRRORED = "matrix(-1 0 0 1 120 0)";

/** Malva, who came for the lamp. She loses to it every night, so her heart is with last place. */
export function Moth({ mood }: { mood: PresenterMood | undefined }): JSX.Element {
  const { lids, gaze, brows, mouth, feelers } = EXPRESSIONS[mood ?? "idle"];
  return (
    <svg class="moth" data-mood={mood} viewBox="0 0 120 100" aria-hidden="true">
      {[undefined, MIRRORED].map((transform) => (
        <g key={transform} transform={transform}>
          <g class="moth-wing">
            <path d="M56 74C36 66 12 72 15 88c4 15 30 11 41-6z" fill="#8a63c9" />
            <path d="M56 72C46 44 20 22 6 32-4 42 2 68 18 74q18 6 38-2z" fill="#b58ae6" />
            <circle cx="17" cy="52" r="9" fill="#ffb547" />
            <circle cx="17" cy="52" r="4" fill={INK} />
            <circle cx="28" cy="86" r="4" fill="#ffd45c" />
          </g>
          <path
            d="M52 28Q49 12 36 5M50 21l-8 1M50 21l4-7M46 14l-8 2M46 14l3-7M41 9l-7 2M41 9l2-6"
            transform={`rotate(${-feelers} 52 28)`}
            fill="none"
            stroke="#ffd45c"
            stroke-width="2.4"
            stroke-linecap="round"
          />
        </g>
      ))}
      <ellipse cx="60" cy="84" rx="14" ry="15" fill="#d9bd92" />
      <path
        d="M60 20l4 5 6-3 1 5q17 7 17 25l4 5-5 2 2 7-6 1q-7 11-23 11T37 67l-6-1 2-7-5-2 4-5q0-18 17-25l1-5 6 3z"
        fill={FUR}
      />
      <Eye x={48} lid={lids[0]} gaze={gaze} />
      <Eye x={72} lid={lids[1]} gaze={gaze} />
      <g stroke={INK} stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round">
        <path d={brows} fill="none" />
        <path class="moth-mouth" d={mouth} fill={INK} />
      </g>
      <path d="M60 83l-13-7v14zl13-7v14z" fill="#f0567a" />
      <circle cx="60" cy="83" r="3.5" fill="#c23259" />
    </svg>
  );
}

function Eye({ x, lid, gaze }: { x: number; lid: number; gaze: Expression["gaze"] }): JSX.Element {
  const [y, radius] = [49, 10];
  const edge = (2 * lid - 1) * radius;
  const half = Math.sqrt(radius ** 2 - edge ** 2);
  const isShut = lid === 1;
  return (
    <g stroke={INK} stroke-width="1.5" stroke-linejoin="round">
      <circle cx={x} cy={y} r={radius} fill={isShut ? LID : "#fff"} />
      {isShut ? (
        <path d={`M${x - 6} ${y - 4}l11 4-11 4`} fill="none" stroke-width="2.2" />
      ) : (
        <>
          <circle cx={x + gaze[0]} cy={y + gaze[1] + 1} r="4" fill={INK} />
          <path
            d={`M${x - half} ${y + edge}a${radius} ${radius} 0 ${edge > 0 ? 1 : 0} 1 ${2 * half} 0z`}
            fill={LID}
          />
        </>
      )}
    </g>
  );
}
