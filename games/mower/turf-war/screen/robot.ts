import { range } from "#kit/rules";
import type { SeatLook } from "#kit/screen";
import { words } from "./words.ts";

/** The robot has no seat, so it borrows a badge that nobody at the table has. */
export function robotAmong(seats: readonly { badge: number }[]): SeatLook {
  const spare = range(seats.length).find((it) => seats.every(({ badge }) => badge !== it));
  return { name: words.robot, badge: spare ?? seats.length, isMine: false };
}
