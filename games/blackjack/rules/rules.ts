import {
  itemAt,
  placesOf,
  range,
  refuse,
  type Random,
  type Refused,
  type Result,
  type Seat,
} from "#kit/rules";
import { dealRound, openPlay, playOn } from "./dealing.ts";
import type { BlackjackEvent, Move } from "./events.ts";
import { BETS, highestBet, STARTING_CHIPS } from "./house-rules.ts";
import type { BlackjackOptions } from "./options.ts";
import { makeShoe } from "./shoe.ts";
import { canBet, isDue, legalActions, makeHand } from "./table.ts";
import type { ActionKind, Play, Player, Table } from "./table.ts";

export type BlackjackAction =
  | { kind: "bet"; amount: number }
  | { kind: Exclude<ActionKind, "bet"> };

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
      chips: STARTING_CHIPS,
      lastBet: BETS.min,
      hands: [],
      isOfferedInsurance: false,
      insurance: 0,
      history: [STARTING_CHIPS],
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
  const max = highestBet(player.chips);
  if (!(amount >= BETS.min && amount <= max && amount % BETS.step === 0)) {
    return refuse({ code: "not-in-steps", field: "bet", ...BETS, max });
  }
  player.chips -= amount;
  player.lastBet = amount;
  player.hands = [makeHand(amount)];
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
  const hand = itemAt(player.hands, number);
  play.events.push({ kind: "move", seat, hand: number, move });
  hand.move = move;
  if (move === "double" || move === "split") player.chips -= hand.bet;
  if (move === "double") hand.bet *= 2;
  if (move === "split") {
    player.hands.splice(number, 1, ...hand.cards.map((card) => makeHand(hand.bet, [card])));
  }
  playOn(play, move === "hit" || move === "double");
}

export function result({ phase, players, mustEndAhead }: Table): Result | undefined {
  if (phase !== "over") return undefined;
  const places = placesOf(players, (one, other) => one.chips > other.chips);
  const leaders = range(players.length).filter((seat) => places[seat] === 1);
  const isWon = players.some((it) => (mustEndAhead ? it.chips > STARTING_CHIPS : canBet(it)));
  return { places, winners: isWon ? leaders : [] };
}
