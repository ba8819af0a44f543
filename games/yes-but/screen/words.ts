import type { Seat } from "#kit/rules";
import { sentencesOf, type SeatView } from "#kit/screen";
import type en from "../text/en.ts";

export const words = sentencesOf<typeof en>("yes-but");

export function namesOf(who: readonly Seat[], seats: readonly SeatView[]): string[] {
  return who.map((seat) => seats[seat]?.name ?? "");
}
