import type { Seat } from "#kit/rules";
import { sentencesOf, type SeatView } from "#kit/screen";
import type en from "../text/en.ts";

export const words = sentencesOf<typeof en>("lost-property");

export function nameOf(seat: Seat, seats: readonly SeatView[]): string {
  return seats[seat]?.name ?? "";
}
