/** A face as a list of paths, which an SVG and a canvas draw alike. */
import { BOT_FACE, drawingIn, lookIn } from "../shared/faces.ts";
import { unpackDrawing } from "../shared/match/packed-drawing.ts";
import { badgeLook } from "./badges.ts";
import {
  disc,
  HOLLOW,
  LINE_WIDTH,
  OUTLINE,
  PARTS,
  SKIN,
  STEEL,
  WHITE,
  type Mark,
} from "./face-parts.ts";
import { colourOf, PAPER, widthOf } from "./inks.ts";

/** The square that holds a head with all that it wears. A drawing's paper covers it. */
export const FRAME = { x: -10, y: -16, side: 120 };
/** In a face's units, one of the paper's. */
const PAPER_UNIT = 0.12;

export interface Expression {
  /** Where the pupils point, or else the path of closed eyes. */
  eyes: readonly [x: number, y: number] | string;
  brows?: string;
  mouth: string;
  isAgape?: true;
}

export const SMILE: Expression = { eyes: [0, 0], mouth: "M38 70q12 12 24 0" };

/** An SVG path, with its colours and the width of its line. */
export interface Inked {
  d: string;
  fill: string;
  stroke: string;
  width: number;
}

export function faceMarks(
  badge: number,
  face: string,
  { eyes, brows = "", mouth, isAgape }: Expression = SMILE,
  isRobot = face === BOT_FACE,
): Inked[] {
  const drawing = drawnMarks(drawingIn(face));
  const head = isRobot ? ROBOT_HEAD : HEAD;
  const look = lookIn(face === BOT_FACE ? "" : face);
  const worn = (part: keyof typeof look): readonly Mark[] => PARTS[part][look[part]] ?? [];
  // A pale rim keeps dark ink from vanishing into a dark page, and an outline keeps any ink from
  // vanishing into a head of its own colour, which may be another at the next party.
  const widened = (by: number, colour: string): Mark[] =>
    drawing.map(([path, , width = 0]) => [path, HOLLOW, width + by, colour]);
  return inked(
    badge,
    drawing.length > 0
      ? [...widened(5.5, PAPER), ...head, ...widened(2.5, OUTLINE), ...drawing]
      : [
          ...worn("ears"),
          ...head,
          ...(typeof eyes === "string" ? [[eyes] as const] : openEyes(...eyes)),
          ...worn("beard"),
          [mouth, isAgape ? "#7a1240" : HOLLOW],
          ...worn("top"),
          [brows],
          ...worn("glasses"),
        ],
  );
}

/** With nothing on it, to draw on. */
export function headMarks(badge: number): Inked[] {
  return inked(badge, HEAD);
}

const HEAD: Mark[] = [
  [disc(50, 49, 43), SKIN],
  ["M12 64a41 41 0 0 0 76 0 52 52 0 0 1-76 0", "#0002", 0],
];

const ROBOT_HEAD: Mark[] = [
  ["M50 8V-2M2 40h96v22H2z", STEEL],
  [disc(50, -5, 6), STEEL],
  ["M24 7h52q14 0 14 14v55q0 14-14 14H24q-14 0-14-14V21Q10 7 24 7z", SKIN],
];

function openEyes(x: number, y: number): Mark[] {
  return [
    [disc(37, 50, 9.5) + disc(63, 50, 9.5), WHITE, 2],
    [disc(37 + x, 50 + y, 4.7) + disc(63 + x, 50 + y, 4.7), OUTLINE, 0],
  ];
}

function drawnMarks(packed: string): Mark[] {
  return unpackDrawing(packed).map(({ colour, width, points }) => {
    const placed = points.map((it, at) =>
      (it * PAPER_UNIT + (at % 2 ? FRAME.y : FRAME.x)).toFixed(1),
    );
    // A dot needs some length to be given its round ends.
    return [`M${placed.join(" ")}h.01`, HOLLOW, widthOf(width).size * PAPER_UNIT, colourOf(colour)];
  });
}

function inked(badge: number, marks: readonly Mark[]): Inked[] {
  const { colour } = badgeLook(badge);
  return marks.map(([d, fill = HOLLOW, width = LINE_WIDTH, stroke = OUTLINE]) => {
    return { d, fill: fill === SKIN ? colour : fill, stroke, width };
  });
}
