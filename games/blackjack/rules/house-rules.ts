/** Each variant is a value that the dealing and the settling look up. They know none by name. */
import type { Score } from "./cards.ts";

export const DEALER_DRAWS = {
  "stand-on-17": ({ total }) => total < 17,
  "hit-soft-17": ({ total, soft }) => total < 17 || (total === 17 && soft),
} satisfies Record<string, (score: Score) => boolean>;

/** A hole card is checked for a natural before anyone plays. */
export const DEALS = {
  american: { hasHoleCard: true },
  international: { hasHoleCard: false },
} satisfies Record<string, { hasHoleCard: boolean }>;

/** What a tie counts as. */
export const TIES = { push: "push", dealer: "lose", player: "win" } as const;

/** What a natural wins, and for what stake. */
export const PAYOUTS = { "3:2": [3, 2], "6:5": [6, 5], "1:1": [1, 1] } as const;

export type HouseRules = {
  decks: number;
  dealer: keyof typeof DEALER_DRAWS;
  deal: keyof typeof DEALS;
  ties: keyof typeof TIES;
  payout: keyof typeof PAYOUTS;
  double: boolean;
  split: boolean;
  surrender: boolean;
  insurance: boolean;
};

const VEGAS: HouseRules = {
  decks: 6,
  dealer: "stand-on-17",
  deal: "american",
  ties: "push",
  payout: "3:2",
  double: true,
  split: true,
  surrender: true,
  insurance: true,
};

const HIT_OR_STAND = { decks: 1, double: false, split: false, surrender: false, insurance: false };

export const PRESETS = {
  classic: { ...VEGAS, ...HIT_OR_STAND, ties: "dealer", payout: "1:1" },
  friendly: {
    ...VEGAS,
    ...HIT_OR_STAND,
    dealer: "hit-soft-17",
    deal: "international",
    ties: "player",
  },
  vegas: VEGAS,
  downtown: { ...VEGAS, dealer: "hit-soft-17", surrender: false },
  european: { ...VEGAS, deal: "international", surrender: false },
} satisfies Record<string, HouseRules>;

export const STARTING_CHIPS = 1000;
export const BETS = { min: 10, max: 500, step: 10 } as const;
export const MAX_HANDS = 4;

/** The most that these chips can bet. */
export function highestBet(chips: number, cap: number = BETS.max): number {
  return Math.min(cap, chips - (chips % BETS.step));
}
