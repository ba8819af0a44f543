import { itemAt } from "#kit/rules";

export const GOLD = "#ffd23d";

/** The hour and the weather of one level. */
export interface Sky {
  /** From the top left of the screen to the bottom right. */
  readonly air: readonly string[];
  readonly cloud: string;
  /** The two shades of the mown pattern. */
  readonly grass: readonly [string, string];
  readonly mowing: "stripes" | "checks" | "rings" | "rays" | "diamonds";
  /** What lies scattered on the ground: daisies, leaves, frost or puddles. */
  readonly litter: string;
  readonly water: string;
  readonly light: string;
  readonly shade: string;
  /** How dark the stands are, from 0 to 1. */
  readonly gloom: number;
  /** Where the shadow of something one broom-length high falls. */
  readonly shadow: { readonly x: number; readonly y: number };
  readonly weather: "fair" | "starry" | "aurora" | "storm";
}

const SKIES: readonly Sky[] = Object.values({
  morning: {
    air: ["#ffe3b8", "#a9dcf5", "#6fb4ec"],
    cloud: "#fff8ee",
    grass: ["#4fae58", "#439e4f"],
    mowing: "stripes",
    litter: "#ffffff",
    water: "#4fa9c9",
    light: "#fff0b8",
    shade: "#1c3a5c",
    gloom: 0,
    shadow: { x: 0.7, y: 0.45 },
    weather: "fair",
  },
  noon: {
    air: ["#7fd4ff", "#2f97ee", "#1e6fd6"],
    cloud: "#ffffff",
    grass: ["#2fa156", "#258f4b"],
    mowing: "checks",
    litter: "#ffd9ec",
    water: "#1f8fd6",
    light: "#f4ffd9",
    shade: "#0f3352",
    gloom: 0,
    shadow: { x: 0.15, y: 0.35 },
    weather: "fair",
  },
  sunset: {
    air: ["#ffcf6b", "#ff7a59", "#8a3a8f"],
    cloud: "#ffc2a1",
    grass: ["#74843a", "#657534"],
    mowing: "rays",
    litter: "#f0782e",
    water: "#b8506b",
    light: "#ff9440",
    shade: "#4a1450",
    gloom: 0.18,
    shadow: { x: 1.15, y: 0.4 },
    weather: "fair",
  },
  dusk: {
    air: ["#e879a6", "#6a46b0", "#262066"],
    cloud: "#b78ad6",
    grass: ["#3a6a6e", "#325c64"],
    mowing: "diamonds",
    litter: "#d9b3ff",
    water: "#4a3596",
    light: "#ff9fc4",
    shade: "#22124f",
    gloom: 0.3,
    shadow: { x: 0.8, y: 0.5 },
    weather: "starry",
  },
  moonlight: {
    air: ["#2f4796", "#141c55", "#090b2b"],
    cloud: "#4a5ba3",
    grass: ["#1c5c5e", "#164d54"],
    mowing: "rings",
    litter: "#b8ffd9",
    water: "#182c70",
    light: "#b8d4ff",
    shade: "#070a2e",
    gloom: 0.4,
    shadow: { x: -0.45, y: 0.5 },
    weather: "starry",
  },
  frost: {
    air: ["#0c4a52", "#101c4a", "#34185c"],
    cloud: "#35648a",
    grass: ["#414a80", "#373f70"],
    mowing: "diamonds",
    litter: "#eaf6ff",
    water: "#143c5c",
    light: "#6bffc9",
    shade: "#140f42",
    gloom: 0.34,
    shadow: { x: 0.3, y: 0.55 },
    weather: "aurora",
  },
  storm: {
    air: ["#46506b", "#252a42", "#12141f"],
    cloud: "#5c6582",
    grass: ["#2f4f45", "#28443d"],
    mowing: "stripes",
    litter: "#8fb3c9",
    water: "#22344a",
    light: "#b3c4e8",
    shade: "#0a0d1f",
    gloom: 0.45,
    shadow: { x: 0.3, y: 0.4 },
    weather: "storm",
  },
} satisfies Record<string, Sky>);

export function skyOf(level: number): Sky {
  return itemAt(SKIES, (level - 1) % SKIES.length);
}
