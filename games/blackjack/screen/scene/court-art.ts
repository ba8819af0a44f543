import { circle, fill, INK, stamp, stroke, type Brush } from "#kit/screen";
import { CRIMSON, IVORY } from "./palette.ts";
import type { Suit } from "./suits.ts";

const GILT = "#f2b632";
const SKIN = "#ffd9b3";
const SILVER = "#dcd9ea";

type Shape = readonly [path: string, colour: string];

/** What lies behind the face, and what lies over it. */
interface Figure {
  readonly behind: readonly Shape[];
  readonly over: readonly Shape[];
}

const JACK: Figure = {
  behind: [
    ["M20 0v-40h2V0zM21-52l4 8-4 6-4-6z", SILVER],
    ["M-11-38h22q5 12 1 18h-24q-4-6 1-18z", "#c9822f"],
  ],
  over: [
    ["M2-43q-8-12-21-8 5 9 17 10z", IVORY],
    ["M-13-37q-2-10 13-10t14 9q-13-3-27 1z", CRIMSON],
    ["M-11-19l11 3 11-3-4 7-7-3-7 3z", IVORY],
  ],
};

const QUEEN: Figure = {
  behind: [
    ["M-10-39h20q7 12 6 25h-32q-1-13 6-25z", "#8a3d22"],
    ["M21 0v-26h1V0z", "#1d8562"],
    ["M21.5-24q-7-2-5-11l3 3 2-5 2 5 3-3q2 9-5 11z", "#ff8fb0"],
  ],
  over: [
    ["M-10-38l-3-10 7 4 6-8 6 8 7-4-3 10q-10-3-20 0z", GILT],
    ["M-9-18q9 7 18 0l1 3q-10 8-20 0z", IVORY],
  ],
};

const KING: Figure = {
  behind: [
    ["M19.5-14v-30l2-6 2 6v30z", SILVER],
    ["M16-16h11v3h-4V0h-3v-13h-4z", GILT],
    ["M-11-39h22q5 12 3 20h-28q-2-8 3-20z", SILVER],
  ],
  over: [
    ["M-9-28q4 3 9 1 5 2 9-1 1 11-9 16-10-5-9-16z", IVORY],
    ["M-11-37l-2-14 7 6 6-8 6 8 7-6-2 14z", GILT],
  ],
};

export const COURT: ReadonlyMap<number, Figure> = new Map([
  [11, JACK],
  [12, QUEEN],
  [13, KING],
]);

/** From the waist, at the origin, up: about 54 wide and 53 tall. */
export function paintFigure(brush: Brush, { behind, over }: Figure, suit: Suit): void {
  const paint = ([outline, colour]: Shape): void => {
    const path = new Path2D(outline);
    fill(brush, path, colour);
    stroke(brush, path, INK, 0.9);
  };
  behind.forEach(paint);
  paint(["M-25 0q0-16 17-19H8q17 3 17 19z", suit.robe]);
  paint(["M-13-18l5-1L-3 0h-6zM13-18l-5-1L3 0h6z", GILT]);
  paint(["M-9-38H9v8q0 11-9 11t-9-11z", SKIN]);
  over.forEach(paint);
  for (const side of [-1, 1]) {
    fill(brush, circle({ x: side * 4, y: -32 }, 1.3), INK);
    stamp(brush, suit.pip, { x: side * 16.5, y: -6 }, 8, IVORY);
  }
  stroke(brush, new Path2D("M-2.5-24.5q2.5 2 5 0"), CRIMSON, 1.3);
}
