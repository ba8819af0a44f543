import type { Beat, SeatLook } from "#kit/screen";
import type { CupView } from "../../rules/cup.ts";
import { nicknamesOf } from "../nicknames.ts";
import type { Arena, Formation } from "./arena.ts";

/** A beat that is handed the arena anew each frame, as a resize replaces it in mid-reveal. */
export interface Act extends Omit<Beat, "draw"> {
  draw(arena: Arena, progress: number): void;
}

/** Where an event takes everybody. */
export interface Setting {
  seats: readonly SeatLook[];
  before: Formation;
  after: Formation;
}

export function formationOf({ racers }: CupView): Formation {
  return racers.map(({ square }) => square);
}

/** Short enough for three to share a caption. */
export function captionNames({ seats }: Setting): string[] {
  return nicknamesOf(seats, 16);
}
