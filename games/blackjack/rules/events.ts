import { makeEventCodec, type Seat } from "#kit/rules";
import type { Card } from "./cards.ts";

export const MOVES = ["hit", "stand", "double", "split", "surrender"] as const;
export type Move = (typeof MOVES)[number];
export type Outcome = "natural" | "win" | "push" | "lose" | "bust" | "surrender";

/** In place of a seat. */
export const DEALER = -1;

export type BlackjackEvent =
  | { kind: "bet"; seat: Seat; amount: number }
  | { kind: "shuffle" }
  /** `total` is that of the hand's cards that lie face up, this one included. */
  | { kind: "card"; seat: Seat; hand: number; card: Card; total: number }
  /** An amount of 0 declines. */
  | { kind: "insure"; seat: Seat; amount: number }
  /** The dealer checks the hole card. A natural is then revealed. */
  | { kind: "peek" }
  | { kind: "move"; seat: Seat; hand: number; move: Move }
  | { kind: "reveal"; card: Card; total: number }
  /** `paid` is all that goes back to the player, here and for insurance: the stake too. */
  | { kind: "settle"; seat: Seat; hand: number; outcome: Outcome; bet: number; paid: number }
  | { kind: "settle-insurance"; seat: Seat; paid: number }
  /** The cards have run out. Every bet is returned, and the round begins again. */
  | { kind: "void" }
  /** The table is cleared for new bets. */
  | { kind: "round"; round: number };

export const events = makeEventCodec<BlackjackEvent>({
  bet: ["seat", "amount"],
  shuffle: [],
  card: ["seat", "hand", "card", "total"],
  insure: ["seat", "amount"],
  peek: [],
  move: ["seat", "hand", "move"],
  reveal: ["card", "total"],
  settle: ["seat", "hand", "outcome", "bet", "paid"],
  "settle-insurance": ["seat", "paid"],
  void: [],
  round: ["round"],
});

/** How long each takes on screen, in ms. */
export const PACE: Record<BlackjackEvent["kind"], number> = {
  bet: 250,
  shuffle: 800,
  card: 420,
  insure: 250,
  peek: 700,
  move: 300,
  reveal: 700,
  settle: 650,
  "settle-insurance": 400,
  void: 1500,
  round: 1700,
};

export function pace({ kind }: BlackjackEvent): number {
  return PACE[kind];
}
