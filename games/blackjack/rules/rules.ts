import {
  itemAt,
  range,
  refuse,
  z,
  type Random,
  type Refused,
  type Result,
  type Seat,
} from "#kit/rules";
import { dealRound, openPlay, playOn } from "./dealing.ts";
import { MOVES, type BlackjackEvent, type Move } from "./events.ts";
import { highestBet, STARTING_CHIPS } from "./house-rules.ts";
import type { BlackjackOptions } from "./options.ts";
import { makeShoe } from "./shoe.ts";
import { rankByChips, refuseBet, stakeBet, stakeMove } from "./staking.ts";
import { canBet, isDue, legalActions, makeHolding } from "./table.ts";
import type { ActionKind, Play, Player, Table } from "./table.ts";

export type BlackjackAction =
  | { kind: "bet"; amount: number }
  | { kind: Exclude<ActionKind, "bet"> };

export const actionShape = z.union([
  z.strictObject({ kind: z.literal("bet"), amount: z.number() }),
  z.strictObject({ kind: z.literal([...MOVES, "insurance", "no-insurance"]) }),
]);

export const RULES_VERSION = 2;

export function setUp(
  seats: number,
  options: BlackjackOptions,
  random: Random,
  rulesVersion = RULES_VERSION,
): Table {
  return {
    // Under version 1, someone alone won by merely lasting.
    mustEndAhead: seats === 1 && rulesVersion >= 2,
    options,
    shoe: makeShoe(options.decks, random),
    players: range(seats).map(() => ({
      ...makeHolding(),
      isOfferedInsurance: false,
      insurance: 0,
    })),
    dealer: [],
    isHoleHidden: false,
    round: 1,
    phase: "betting",
    seat: 0,
    hand: 0,
  };
}

export function due(table: Table): Seat[] {
  const seats: Seat[] = [];
  table.players.forEach((player, seat) => isDue(table, player, seat) && seats.push(seat));
  return seats;
}

export function apply(
  table: Table,
  seat: Seat,
  action: BlackjackAction,
  random: Random,
): BlackjackEvent[] | Refused {
  const player = itemAt(table.players, seat);
  if (!legalActions(table, player, seat).includes(action.kind)) {
    return refuse({ code: "illegal-action" });
  }
  const play: Play = { table, random, events: [] };
  switch (action.kind) {
    case "bet":
      return bet(play, seat, action.amount) ?? play.events;
    case "insurance":
    case "no-insurance":
      insure(play, seat, action.kind === "insurance");
      return play.events;
    default:
      makeMove(play, player, action.kind);
      return play.events;
  }
}

function bet(play: Play, seat: Seat, amount: number): Refused | undefined {
  const player = itemAt(play.table.players, seat);
  const refused = refuseBet(amount, highestBet(player.chips));
  if (refused) return refused;
  stakeBet(player, amount);
  play.events.push({ kind: "bet", seat, amount });
  if (due(play.table).length === 0) dealRound(play);
  return undefined;
}

function insure(play: Play, seat: Seat, isWanted: boolean): void {
  const player = itemAt(play.table.players, seat);
  player.isOfferedInsurance = false;
  player.insurance = isWanted ? itemAt(player.hands, 0).bet / 2 : 0;
  player.chips -= player.insurance;
  play.events.push({ kind: "insure", seat, amount: player.insurance });
  openPlay(play);
}

function makeMove(play: Play, player: Player, move: Move): void {
  const { seat, hand: number } = play.table;
  play.events.push({ kind: "move", seat, hand: number, move });
  stakeMove(player, number, move);
  playOn(play, move === "hit" || move === "double");
}

export function result({ phase, players, mustEndAhead }: Table): Result | undefined {
  if (phase !== "over") return undefined;
  const isWon = players.some((it) => (mustEndAhead ? it.chips > STARTING_CHIPS : canBet(it)));
  return rankByChips(players, isWon);
}
