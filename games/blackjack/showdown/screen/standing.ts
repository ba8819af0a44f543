/** How things stand, in words. */
import { itemAt, type Seat } from "#kit/rules";
import { BETS } from "../../rules/house-rules.ts";
import type { ShowdownView } from "../rules/schema.ts";
import { isLastRound } from "../rules/table.ts";
import { words } from "./words.ts";

export function tellLimit(view: ShowdownView): string {
  return isLastRound(view) ? words.noLimit : words.upTo(BETS.max);
}

/** To the best rival, as of the latest round. */
export function tellGap({ players }: ShowdownView, seat: Seat): string {
  const chips = players.map(({ history }) => history.at(-1) ?? 0);
  const lead = itemAt(chips, seat) - Math.max(...chips.toSpliced(seat, 1));
  if (lead === 0) return words.level;
  return lead > 0 ? words.ahead(lead) : words.behind(-lead);
}

export function signed(net: number): string {
  return `${net < 0 ? "−" : net > 0 ? "+" : "±"}${Math.abs(net)}`;
}
