import { itemAt } from "../shared/lists.ts";
import { colourOf, emblemOf } from "../shared/party/badges.ts";

/** They differ in lightness as well as in hue, which keeps them apart for colour-blind players. */
const COLOURS = Object.values({
  coral: "#ff6242",
  sky: "#62d0ff",
  lemon: "#ffe23d",
  violet: "#8f72ff",
  pearl: "#f7f3ec",
  jade: "#1fc795",
  pink: "#ff8fd0",
  amber: "#ffa62b",
});

const EMBLEMS = Object.values({
  star: "M12 1.5l3.2 6.7 7.3 1-5.3 5.1 1.3 7.3L12 18.1l-6.5 3.5 1.3-7.3L1.5 9.2l7.3-1z",
  moon: "M11 2a10 10 0 1 0 10.8 12.2A8.2 8.2 0 0 1 11 2z",
  bolt: "M15 1L4 14h6.5L9 23 20 9.5h-6.7z",
  heart: "M12 22C6 17.5 2 13.8 2 9a5.5 5.5 0 0 1 10-3.2A5.5 5.5 0 0 1 22 9c0 4.8-4 8.5-10 13z",
  crown: "M1.5 6l5.8 5L12 3l4.7 8 5.8-5-2.3 14H3.8z",
  gem: "M6.5 3.5h11l5 6.5L12 22 1.5 10z",
  clover:
    "M7.5 7.5a4.6 4.6 0 1 1 9 0 4.6 4.6 0 1 1 0 9 4.6 4.6 0 1 1-9 0 4.6 4.6 0 1 1 0-9zM9.5 12a2.5 2.5 0 0 0 5 0 2.5 2.5 0 0 0-5 0z",
  drop: "M12 1.5c4 5 7.5 9 7.5 13.5a7.5 7.5 0 0 1-15 0C4.5 10.5 8 6.5 12 1.5z",
});

/** `emblem` is an SVG path in a 24 × 24 box, to be drawn in dark ink on `colour`. */
export function badgeLook(badge: number): { colour: string; emblem: string } {
  return { colour: itemAt(COLOURS, colourOf(badge)), emblem: itemAt(EMBLEMS, emblemOf(badge)) };
}
