import { makeEventCodec, type Seat } from "#kit/rules";
import type { Card } from "../../rules/cards.ts";
import type { Move, Outcome } from "../../rules/events.ts";

/** How long each player has the room's attention, as bets are shown or paid, in ms. */
const TEMPOS = { quick: 260, steady: 900, slow: 1400 } as const;
export type Tempo = keyof typeof TEMPOS;

/** No patch brings more than three for each seat, so a full table's fit the ring. */
export type ShowdownEvent =
  /** A bet is in. It does not say of what. */
  | { kind: "ready"; seat: Seat }
  | { kind: "bets-in"; isLast: boolean }
  | { kind: "bet"; seat: Seat; amount: number; isAllIn: boolean; tempo: Tempo }
  /** `cards` goes by seat. */
  | { kind: "deal"; cards: Card[][]; up: Card }
  /** `cards` and `bets` are of all the seat's hands, afterwards. `late` is the clock's move. */
  | { kind: "move"; seat: Seat; hand: number; move: Move | "late"; cards: Card[][]; bets: number[] }
  | { kind: "overtime"; seats: Seat[] }
  | { kind: "reveal"; card: Card; total: number }
  | { kind: "draw"; card: Card; total: number }
  | { kind: "verdict"; total: number; isNatural: boolean }
  /** `net` is what the round won or lost them, over all their hands. */
  | { kind: "payout"; seat: Seat; outcomes: Outcome[]; net: number; tempo: Tempo }
  | { kind: "top-up"; seats: Seat[] }
  /** The round goes into the histories, by which the players are ranked. */
  | { kind: "standings" }
  /** `deposed` led before the round, and no longer do. There are no leaders if all are broke. */
  | { kind: "lead"; leaders: Seat[]; deposed: Seat[]; isNews: boolean; isLast: boolean }
  /** The round's best climb, short of the lead. The best placed of `passed` comes first. */
  | { kind: "overtake"; seat: Seat; passed: Seat[] }
  | { kind: "round"; round: number; isLast: boolean };

export type EventOf<Kind extends ShowdownEvent["kind"]> = Extract<ShowdownEvent, { kind: Kind }>;

export const events = makeEventCodec<ShowdownEvent>({
  ready: ["seat"],
  "bets-in": ["isLast"],
  bet: ["seat", "amount", "isAllIn", "tempo"],
  deal: ["cards", "up"],
  move: ["seat", "hand", "move", "cards", "bets"],
  overtime: ["seats"],
  reveal: ["card", "total"],
  draw: ["card", "total"],
  verdict: ["total", "isNatural"],
  payout: ["seat", "outcomes", "net", "tempo"],
  "top-up": ["seats"],
  standings: [],
  lead: ["leaders", "deposed", "isNews", "isLast"],
  overtake: ["seat", "passed"],
  round: ["round", "isLast"],
});

/** In ms. What one player does takes no time, as that would hold up everybody else's controls. */
const PACE = {
  ready: 0,
  move: 0,
  "bets-in": 1000,
  deal: 1600,
  overtime: 1000,
  reveal: 2000,
  draw: 1700,
  verdict: 1300,
  "top-up": 1600,
  standings: 600,
  lead: 1900,
  overtake: 2000,
  round: 1200,
} as const;

export function pace(event: ShowdownEvent): number {
  if ("tempo" in event) return TEMPOS[event.tempo];
  return PACE[event.kind] * ("isLast" in event && event.isLast ? 2 : 1);
}
