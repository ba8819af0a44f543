export const WORMHOLE = "#5df2e0";
export const BLACK_HOLE = "#ff8a5c";
export const GOLD = "#ffd75e";

/** The colour of a jump, by which way it goes. */
export function jumpColour(from: number, to: number): string {
  return to > from ? WORMHOLE : BLACK_HOLE;
}
