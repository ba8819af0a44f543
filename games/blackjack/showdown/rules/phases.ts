import { inPhases, itemAt, refuse, type Refused, type Seat } from "#kit/rules";
import { MOVES } from "../../rules/events.ts";
import type { BlackjackAction } from "../../rules/rules.ts";
import { closeBetting, placeBet } from "./betting.ts";
import type { ShowdownEvent } from "./events.ts";
import { finishLate, hasMoved, makeMove } from "./playing.ts";
import { settleRound } from "./settling.ts";
import { isLastRound, legalActions, seatsWhere, type Table } from "./table.ts";

const SECONDS = { bet: 18, lastBet: 30, play: 18, overtime: 10 } as const;

export const phases = inPhases<Table, BlackjackAction, ShowdownEvent>({
  betting: {
    seconds: (table) => (isLastRound(table) ? SECONDS.lastBet : SECONDS.bet),
    due,
    apply,
    end: closeBetting,
  },
  playing: { seconds: SECONDS.play, due, apply, end: grantOvertime },
  overtime: {
    seconds: SECONDS.overtime,
    due,
    apply,
    end: (table) => [...due(table).map((seat) => finishLate(table, seat)), ...settleRound(table)],
  },
});

function due(table: Table): Seat[] {
  return seatsWhere(table.players, (player) => legalActions(table, player).length > 0);
}

function apply(table: Table, seat: Seat, action: BlackjackAction): ShowdownEvent[] | Refused {
  const isLegal = legalActions(table, itemAt(table.players, seat)).includes(action.kind);
  if (isLegal && action.kind === "bet") return placeBet(table, seat, action.amount);
  const move = MOVES.find((kind) => kind === action.kind);
  return isLegal && move ? [makeMove(table, seat, move)] : refuse({ code: "illegal-action" });
}

/** Whoever is in mid-hand gets longer, as a split takes time. Whoever has not begun does not. */
function grantOvertime(table: Table): ShowdownEvent[] {
  const idle = due(table).filter((seat) => !hasMoved(itemAt(table.players, seat)));
  const finished = idle.map((seat) => finishLate(table, seat));
  const seats = due(table);
  table.phase = "overtime";
  return seats.length > 0 ? [...finished, { kind: "overtime", seats }] : finished;
}
