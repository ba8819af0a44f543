import type { PointData } from "pixi.js";
import type { Circuit } from "../../rules/circuit.ts";

/** From the darkest to the lightest. */
export type Shades = readonly [string, string, string, string];

/** The colours and the light of one garden. */
export interface Season {
  readonly grass: Shades;
  /** The two stripes of a mown lawn. */
  readonly mown: readonly [string, string];
  readonly hedge: Shades;
  readonly tree: Shades;
  readonly water: Shades;
  /** Blossom or fruit in the trees. */
  readonly fruit: string;
  readonly flowers: readonly string[];
  /** Daisies, leaves or glow-worms in the long grass. */
  readonly litter: readonly string[];
  readonly fence: string;
  /** Where the shadow of a hedge falls. */
  readonly shadow: PointData;
  /** Lanterns and headlamps are lit. */
  readonly isDark: boolean;
}

const SPRING_MORNING: Season = {
  grass: ["#2c7d38", "#3b9440", "#4fa948", "#74c257"],
  mown: ["#9bd86c", "#b2e583"],
  hedge: ["#123f26", "#1b5c31", "#2b7a3b", "#55a34c"],
  tree: ["#8f3f6c", "#d9709f", "#f5a0c4", "#ffd3e4"],
  water: ["#1f78b4", "#3399d1", "#62bfe6", "#d5f4ff"],
  fruit: "#ffffff",
  flowers: ["#ff5f7e", "#ffe23d", "#ffffff", "#b596ff"],
  litter: ["#ffffff", "#fff3a0"],
  fence: "#fffaf0",
  shadow: { x: 0.25, y: 0.35 },
  isDark: false,
};

const AUTUMN_EVENING: Season = {
  grass: ["#5a6a22", "#727f29", "#8c9632", "#b3ad45"],
  mown: ["#cdcb6c", "#e0da85"],
  hedge: ["#43190f", "#742c17", "#a04620", "#d0742e"],
  tree: ["#7a2a12", "#c4521b", "#ec8a26", "#ffc44f"],
  water: ["#27566e", "#3a7a8c", "#6ba6a6", "#ffe2b0"],
  fruit: "#d81e34",
  flowers: ["#ff8a2b", "#ffd23d", "#e0405a", "#fff0c9"],
  litter: ["#f08a26", "#d2491f", "#ffc44f"],
  fence: "#c99560",
  shadow: { x: 0.6, y: 0.35 },
  isDark: false,
};

const SUMMER_NOON: Season = {
  grass: ["#12724a", "#1a8a52", "#28a15c", "#52bf70"],
  mown: ["#80dc8c", "#9ceaa2"],
  hedge: ["#08382c", "#0f5439", "#1b7345", "#4aa659"],
  tree: ["#1c5424", "#3a852c", "#69b23a", "#aadb5a"],
  water: ["#0c6cc0", "#1799dd", "#55cdf0", "#e2fbff"],
  fruit: "#ffe23d",
  flowers: ["#ff4545", "#ffd21f", "#6aa8ff", "#ff9ad5"],
  litter: ["#ffe23d", "#ff6a55"],
  fence: "#f2dcae",
  shadow: { x: 0.12, y: 0.24 },
  isDark: false,
};

const MOONLIGHT: Season = {
  grass: ["#173a50", "#1d4b5c", "#275e6a", "#3d7c80"],
  mown: ["#5c9f9f", "#70b3b0"],
  hedge: ["#04121c", "#14503f", "#257358", "#62b88c"],
  tree: ["#1a1444", "#352a78", "#5a48a8", "#9484dc"],
  water: ["#101c56", "#1f3482", "#3d5db4", "#dfe6ff"],
  fruit: "#ffe9a0",
  flowers: ["#e9e4ff", "#a996ff", "#7fd6ff", "#ff9ad5"],
  litter: ["#d9ff8a", "#a9c9ff"],
  fence: "#9aa3d0",
  shadow: { x: -0.3, y: 0.4 },
  isDark: true,
};

export const SEASONS: Record<Circuit["id"], Season> = {
  cottage: SPRING_MORNING,
  orchard: AUTUMN_EVENING,
  pond: SUMMER_NOON,
  maze: MOONLIGHT,
};

export const GOLD = "#ffe23d";
export const MUD: Shades = ["#3f2716", "#5a3a20", "#77502c", "#a67c4e"];
