/** What people write and draw. The host can take any of it out of sight, and out of a record. */

/** A drawing's coordinates run from 0 to one below this, and `y` grows downwards. */
export const PAPER_SIZE = 1000;
export const INK_COUNT = 10;
export const WIDTH_COUNT = 4;

/** No typed text holds it, since `tidy` turns it into its picture. */
const STRUCK_OUT = "\u0018";

export interface Stroke {
  colour: number;
  width: number;
  /** `x, y, x, y, …`. A single point is a dot. */
  points: number[];
}

/** Words, or a drawing. In a record, one that has been hidden is a mark, which is a string too. */
export type Work = string | Stroke[];

/** Equal works get equal marks and others do not, so rules that compare them replay the same. */
export function strikeOut(key: string): string {
  return STRUCK_OUT + key;
}

export function isStruckOut(work: Work): boolean {
  return typeof work === "string" && work.startsWith(STRUCK_OUT);
}
