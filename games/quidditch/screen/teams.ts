export interface TeamColours {
  readonly main: string;
  readonly trim: string;
}

/** By seat: the Emberwick Kestrels, then the Frostmere Otters. */
export const TEAM_COLOURS: readonly [TeamColours, TeamColours] = [
  { main: "#f0452c", trim: "#ffc93d" },
  { main: "#4cbcff", trim: "#f4fbff" },
];
