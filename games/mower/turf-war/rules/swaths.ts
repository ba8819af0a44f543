/**
 * What has been mown is a list of lines that only grows: one every few ticks, with a mark of four
 * letters for each mower. The rules and the bots cut their cells from it, and a scene paints it as
 * it was driven. Sending the cells would take four times the bytes, and show as a grid.
 */
import { itemAt, type Point, type Team } from "#kit/rules";
import type { Tuning } from "./options.ts";

export const TICKS_PER_LINE = 8;

const CUTS = ["plain", "giant", "burst"] as const;
type Cut = (typeof CUTS)[number];

/** A mower has cut its way here from its mark in the line before. A burst is only round this spot. */
export interface Mark extends Point {
  team: Team;
  cut: Cut;
}

const LETTERS = 4;
const FIRST_LETTER = 48;
const STEPS_IN_A_LENGTH = 16;

/** Ten bits each for `x` and `y`, two for the cut and one for the team, six to a letter. */
export function writeLine(marks: readonly Mark[]): string {
  const codes = marks.flatMap(({ x, y, team, cut }) => {
    const place = (Math.round(x * STEPS_IN_A_LENGTH) << 10) | Math.round(y * STEPS_IN_A_LENGTH);
    const bits = (place << 3) | (CUTS.indexOf(cut) << 1) | team;
    return [18, 12, 6, 0].map((shift) => FIRST_LETTER + ((bits >> shift) & 63));
  });
  return String.fromCharCode(...codes);
}

export function readLine(line: string): Mark[] {
  const marks: Mark[] = [];
  for (let start = 0; start < line.length; start += LETTERS) {
    let bits = 0;
    for (let at = start; at < start + LETTERS; at++) {
      bits = (bits << 6) | (line.charCodeAt(at) - FIRST_LETTER);
    }
    marks.push({
      x: (bits >> 13) / STEPS_IN_A_LENGTH,
      y: ((bits >> 3) & 1023) / STEPS_IN_A_LENGTH,
      cut: itemAt(CUTS, (bits >> 1) & 3),
      team: bits & 1 ? 1 : 0,
    });
  }
  return marks;
}

/** How far into the swaths a reader has come. */
export interface Bookmark {
  count: number;
  line: string | undefined;
}

/** It does not hold after a replay has jumped back, or a room has undone what it could not store. */
export function stillHolds({ count, line }: Bookmark, swaths: readonly string[]): boolean {
  return count === 0 || swaths[count - 1] === line;
}

export type Radii = Record<Cut, number>;

export function radiiOf({ blades, giantBlade, burstRadius }: Tuning, mowers: number): Radii {
  const plain = itemAt(blades, mowers / 2 - 1);
  return { plain, giant: plain + giantBlade, burst: burstRadius };
}
