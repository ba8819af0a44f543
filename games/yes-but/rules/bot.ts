/** A bot only keeps a seat warm. It cannot read an offer, and does not pretend to. */
import type { Random, Seat } from "#kit/rules";
import type { Action, Language } from "./show.ts";
import type { ShowView } from "./view.ts";

/** Plain on purpose, and fit for any offer. */
export const STOCK_CATCHES: Record<Language, readonly string[]> = {
  en: [
    "only on Tuesdays",
    "there is a long form to fill in",
    "you have to wait five years",
    "you must get up at five every day",
    "you can never tell anybody",
    "there is a monthly fee",
    "you have to move house",
    "you must queue for an hour first",
  ],
  sv: [
    "bara på tisdagar",
    "du måste fylla i en lång blankett",
    "du får vänta i fem år",
    "du måste gå upp klockan fem varje dag",
    "du får aldrig berätta det för någon",
    "det tillkommer en månadsavgift",
    "du måste flytta",
    "du måste köa i en timme först",
  ],
};

export function botAction({ phase, language }: ShowView, _seat: Seat, random: Random): Action {
  if (phase === "write") {
    return { kind: "write", text: random.pick(STOCK_CATCHES[language]), isStock: true };
  }
  const yes = random.below(2) === 0;
  return { kind: "vote", yes, expectsYes: yes };
}
