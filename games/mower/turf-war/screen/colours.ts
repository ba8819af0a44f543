import type { Team } from "#kit/rules";

interface Colours {
  /** For mowers, plates and bars. Dark text can be read on it. */
  readonly bright: string;
  /** The darkest and the lightest stripe, as red, green and blue. */
  readonly stripes: readonly [readonly number[], readonly number[]];
}

/** Yellow and blue, and far apart in lightness too, so that any eye can tell them apart. */
export const COLOURS: Record<Team, Colours> = {
  0: {
    bright: "#ffd23d",
    stripes: [
      [232, 178, 48],
      [255, 226, 116],
    ],
  },
  1: {
    bright: "#86b0ff",
    stripes: [
      [52, 88, 208],
      [96, 142, 246],
    ],
  },
};

/** For an element that `turf.css` paints in a team's colour. */
export function inColour(team: Team): { "--team": string } {
  return { "--team": COLOURS[team].bright };
}
