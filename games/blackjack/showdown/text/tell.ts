import { itemAt, type Seat } from "#kit/rules";
import { BLACKJACK, scoreOf } from "../../rules/cards.ts";
import type classicEn from "../../text/en.ts";
import { tellCard } from "../../text/tell.ts";
import type { EventOf, ShowdownEvent } from "../rules/events.ts";
import { FEWEST_CHIPS } from "../rules/table.ts";
import type en from "./en.ts";

type Words = typeof en;

/** For the log, and for the caption on the felt. */
export function tellShowdown(
  words: Words,
  classic: typeof classicEn,
  event: ShowdownEvent,
  names: readonly string[],
): string {
  const named = (seats: readonly Seat[]): string[] => seats.map((seat) => itemAt(names, seat));
  const name = "seat" in event ? itemAt(names, event.seat) : "";
  switch (event.kind) {
    case "ready":
    case "standings":
      return "";
    case "bets-in":
      return words.betsIn(event.isLast);
    case "bet":
      return (event.isAllIn ? words.wentAllIn : words.bet)(name, event.amount);
    case "deal":
      return words.dealt(tellCard(classic, event.up));
    case "move": {
      const sentence = event.move === "late" ? words.late(name) : classic.moved(name, event.move);
      const totals = event.cards.map((cards) => scoreOf(cards).total);
      return words.moved(sentence, totals);
    }
    case "overtime":
      return words.overtime(named(event.seats));
    case "reveal":
      return classic.revealed(tellCard(classic, event.card), event.total);
    case "draw":
      return classic.dealerDrew(tellCard(classic, event.card), event.total);
    case "verdict":
      if (event.isNatural) return words.dealerNatural;
      return (event.total > BLACKJACK ? words.dealerBusts : words.dealerStands)(event.total);
    case "payout":
      if (event.net === 0) return words.brokeEven(name);
      return (event.net > 0 ? words.won : words.lost)(name, Math.abs(event.net));
    case "top-up":
      return words.toppedUp(named(event.seats), FEWEST_CHIPS);
    case "lead":
      return tellLead(words, event, named(event.leaders), named(event.deposed));
    case "overtake":
      return words.overtakes(name, named(event.passed));
    case "round":
      return event.isLast ? words.lastRound : classic.newRound(event.round);
  }
}

function tellLead(
  words: Words,
  { isLast, isNews }: EventOf<"lead">,
  leaders: string[],
  deposed: string[],
): string {
  if (leaders.length === 0) return words.houseWins;
  if (deposed.length > 0) return (isLast ? words.snatchesWin : words.takesLead)(leaders, deposed);
  if (isLast) return words.wins(leaders);
  return (isNews ? words.leads : words.keepsLead)(leaders);
}
