import { makeEventCodec, sum, type Seat } from "#kit/rules";
import { PACE as CLASSIC } from "../../rules/events.ts";
import type { Racer } from "./racer.ts";
import type { Move, Shot } from "./volley.ts";

/** From the least to shout about to the most. */
export const TWISTS = [
  "wormhole",
  "dry",
  "saved",
  "robbed",
  "fell",
  "boosted",
  "denied",
  "pushed",
  "home",
] as const;
export type Twist = (typeof TWISTS)[number];

/** Something in a round that is worth a caption. */
export interface Moment extends Pick<Move, "seat" | "knock" | "landed" | "to" | "fuel" | "place"> {
  kind: "moment";
  twist: Twist;
  culprits: Seat[];
  /** The rest are only told in the log. */
  isFeatured: boolean;
}

export type MutinyEvent =
  /** Everybody flies, fires and is knocked back. */
  | { kind: "volley"; moves: Move[] }
  /** One seat's part in that. */
  | { kind: "landing"; seat: Seat; shot: Shot | null; landed: number }
  /** All whose hole is not featured go through it together. */
  | { kind: "jumps"; seats: Seat[] }
  | Moment
  | { kind: "round"; round: number }
  | { kind: "standings"; race: number; racers: Racer[] }
  | { kind: "race"; race: number };

export const events = makeEventCodec<MutinyEvent>({
  volley: ["moves"],
  landing: ["seat", "shot", "landed"],
  jumps: ["seats"],
  moment: ["seat", "twist", "culprits", "knock", "landed", "to", "fuel", "place", "isFeatured"],
  round: ["round"],
  standings: ["race", "racers"],
  race: ["race"],
});

/** How long each beat of a reveal takes on screen, in ms. */
export const PACE = {
  volley: { fly: 1300, aim: 500, fire: 1400, knock: 800 },
  moment: { setUp: 900, punch: CLASSIC.jump, hold: 500 },
  jumps: CLASSIC.jump,
  standings: 4500,
  race: 1800,
} as const;

export function pace(event: MutinyEvent): number {
  if (event.kind === "volley") return sum(Object.values(PACE.volley));
  if (event.kind === "moment") return event.isFeatured ? sum(Object.values(PACE.moment)) : 0;
  return event.kind === "landing" || event.kind === "round" ? 0 : PACE[event.kind];
}
