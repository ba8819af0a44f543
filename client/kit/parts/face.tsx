import "./face.css";
import type { JSX } from "preact";
import type { SeatView } from "../../../shared/match/schema.ts";
import { badgeLook } from "../../badges.ts";

const EYES = {
  shut: "M29 50q8 6 16 0m10 0q8 6 16 0",
  laughing: "M29 52q8-11 16 0m10 0q8-11 16 0",
};

interface Look {
  /** Where the pupils point, or else the path of closed eyes. */
  eyes: readonly [x: number, y: number] | string;
  brows?: string;
  mouth: string;
  isAgape?: true;
  arms?: string;
}

const ARMS_UP = "M12 56 1 34m87 22 11-22";

const LOOKS = {
  thinking: { eyes: [3, -4], brows: "m28 36 14-2m16-3 14 4", mouth: "m43 73 15-3" },
  ready: { eyes: [0, 0], mouth: "M38 68q12 12 24 0" },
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
} as const satisfies Record<string, Look>;

export type Mood = keyof typeof LOOKS;

interface Props {
  badge: number;
  face?: string;
  mood: Mood;
  /** A bot has a square head and an aerial, also while it sits in for somebody. */
  presence?: SeatView["presence"];
}

/** A player's badge, come alive. It wears its emblem on its forehead. */
export function Face({ badge, mood, presence }: Props): JSX.Element {
  const { colour, emblem } = badgeLook(badge);
  const { eyes, brows, mouth, isAgape, arms }: Look = LOOKS[mood];
  return (
    <svg class="player-face" data-mood={mood} viewBox="0 0 100 100" aria-hidden="true">
      <path d={arms} stroke-width="12" />
      <path d={arms} stroke-width="6" stroke={colour} />
      <path d="M24 98q0-12 13-12t9 12zm52 0q0-12-13-12t-9 12z" fill={colour} />
      {presence === "bot" || presence === "stand-in" ? (
        <g fill="#d3d8f0">
          <path d="M50 8V-2M2 40h96v22H2z" />
          <circle cx="50" cy="-5" r="6" />
          <rect x="10" y="7" width="80" height="83" rx="14" fill={colour} />
        </g>
      ) : (
        <>
          <circle cx="50" cy="49" r="43" fill={colour} />
          <path d="M12 64a41 41 0 0 0 76 0 52 52 0 0 1-76 0" fill="#0002" stroke="none" />
        </>
      )}
      <path class="inked" d={emblem} transform="translate(39 10) scale(.92)" stroke="none" />
      {typeof eyes === "string" ? (
        <path d={eyes} />
      ) : (
        [37, 63].map((x) => (
          <g key={x}>
            <circle cx={x} cy="50" r="9.5" fill="#fff" stroke-width="2" />
            <circle class="inked" cx={x + eyes[0]} cy={50 + eyes[1]} r="3" />
          </g>
        ))
      )}
      <path d={brows} />
      <path d={mouth} fill={isAgape && "#7a1240"} />
    </svg>
  );
}
