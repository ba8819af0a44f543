/** What a stroke's `colour` and `width` stand for. Records hold the indexes, so the order stays. */

export const PAPER = "#fffaf0";

/** They differ in lightness as well as in hue, for those who see few hues. */
export const INKS = [
  { name: "black", colour: "#1d1a2b" },
  { name: "red", colour: "#e03424" },
  { name: "orange", colour: "#f7981d" },
  { name: "yellow", colour: "#fbe646" },
  { name: "green", colour: "#14946f" },
  { name: "lightBlue", colour: "#6fcdff" },
  { name: "blue", colour: "#2049c9" },
  { name: "pink", colour: "#ee7fd2" },
  { name: "brown", colour: "#5c3518" },
  { name: "eraser", colour: PAPER },
] as const;

/**
 * Sizes are in the paper's units, and `taper` is the share of it that is lost at a stroke's ends.
 * A pad starts with the first. The last is for colouring in.
 */
export const WIDTHS = [
  { name: "medium", size: 14, taper: 0.45 },
  { name: "thin", size: 7, taper: 0.45 },
  { name: "thick", size: 32, taper: 0.25 },
  { name: "broad", size: 76, taper: 0 },
] as const;

export function colourOf(ink: number): string {
  return (INKS[ink] ?? INKS[0]).colour;
}

export function widthOf(width: number): { size: number; taper: number } {
  return WIDTHS[width] ?? WIDTHS[0];
}
