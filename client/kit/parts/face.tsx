import "./face.css";
import type { JSX } from "preact";
import { BOT_FACE } from "../../../shared/faces.ts";
import type { SeatView } from "../../../shared/match/schema.ts";
import { badgeLook } from "../../badges.ts";
import { faceMarks, SMILE, type Expression } from "../../face-marks.ts";
import { Paths, Sticker } from "../../parts/badge.tsx";
import { withDrawing } from "../../party-faces.ts";

const EYES = {
  shut: "M29 50q8 6 16 0m10 0q8 6 16 0",
  laughing: "M29 52q8-11 16 0m10 0q8-11 16 0",
};

interface Pose extends Expression {
  arms?: string;
}

const ARMS_UP = "M12 56 1 34m87 22 11-22";

const POSES = {
  thinking: { eyes: [3, -4], brows: "m28 36 14-2m16-3 14 4", mouth: "m43 73 15-3" },
  ready: SMILE,
  yes: { eyes: [2, 0], mouth: "M35 66h30q-2 16-15 16T35 66z", isAgape: true, arms: "M12 56 1 34" },
  no: { eyes: [-2, 1], brows: "m28 35 16 6m12 0 16-6", mouth: "M38 76q12-11 24 0" },
  caught: {
    eyes: [0, -1],
    brows: "m27 37 13-6m20 0 13 6",
    mouth: "M44 74a6 8 0 1 0 12 0 6 8 0 1 0-12 0",
    isAgape: true,
  },
  cheering: {
    eyes: EYES.laughing,
    mouth: "M33 63h34q-2 21-17 21T33 63z",
    isAgape: true,
    arms: ARMS_UP,
  },
  sulking: { eyes: [0, 4], brows: "m28 41 14-6m16 0 14 6", mouth: "M40 77q10-9 20 0" },
  asleep: { eyes: EYES.shut, mouth: "M45 72h10" },
} as const satisfies Record<string, Pose>;

export type Mood = keyof typeof POSES;

interface Props {
  badge: number;
  face?: string;
  mood: Mood;
  /** A bot has a square head and an aerial, also while it sits in for somebody. */
  presence?: SeatView["presence"];
}

/** A player's badge, come alive. A drawn face keeps its own expression, and only waves and hops. */
export function Face(props: Props): JSX.Element {
  return Figure({ ...props, face: withDrawing(props.badge, props.face ?? "") });
}

/** The face just as it is given, without any drawing that its wearer has in the party. */
export function Figure({ badge, face = "", mood, presence }: Props): JSX.Element {
  const { colour } = badgeLook(badge);
  const pose: Pose = POSES[mood];
  const isRobot = face === BOT_FACE || presence === "bot" || presence === "stand-in";
  return (
    <svg class="player-face" data-mood={mood} viewBox="0 0 100 100" aria-hidden="true">
      {pose.arms && <path d={pose.arms} stroke-width="12" />}
      {pose.arms && <path d={pose.arms} stroke-width="6" stroke={colour} />}
      <path d="M24 98q0-12 13-12t9 12zm52 0q0-12-13-12t-9 12z" fill={colour} />
      <Paths marks={faceMarks(badge, face, pose, isRobot)} />
      <Sticker badge={badge} place="translate(70 66) scale(1.15)" />
    </svg>
  );
}
