import { itemAt, teamOf, type Seat } from "#kit/rules";
import type { BoardProps } from "#kit/screen";
import { TEAM_COLOURS } from "../../screen/teams.ts";
import type { BeatersOptions } from "../rules/options.ts";
import type { BeatersView } from "../rules/schema.ts";

export type Props = BoardProps<BeatersView, BeatersOptions>;

/** A side's number will do for a seat. */
export function colourOf(seat: Seat): string {
  return itemAt(TEAM_COLOURS, teamOf(seat)).main;
}

export function inColourOf(seat: Seat): Record<string, string> {
  return { "--team": colourOf(seat) };
}
