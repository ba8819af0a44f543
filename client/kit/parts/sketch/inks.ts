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
  { name: "pink", colour: "#e679bd" },
  { name: "brown", colour: "#66391b" },
  { name: "eraser", colour: PAPER },
] as const;

/** Sizes are in the paper's units. The first is the pen that a pad starts with. */
export const WIDTHS = [
  { name: "medium", size: 14 },
  { name: "thin", size: 7 },
  { name: "thick", size: 32 },
  { name: "broad", size: 76 },
] as const;

export function colourOf(ink: number): string {
  return (INKS[ink] ?? INKS[0]).colour;
}

export function sizeOf(width: number): number {
  return (WIDTHS[width] ?? WIDTHS[0]).size;
}
