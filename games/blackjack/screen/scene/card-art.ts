import { itemAt, range } from "#kit/rules";
import {
  BLACK,
  blend,
  circle,
  faded,
  fill,
  font,
  INK,
  ORIGIN,
  roundedBox,
  stamp,
  stroke,
  WHITE,
  type Brush,
} from "#kit/screen";
import type { PointData } from "pixi.js";
import { FACE_DOWN, rankOf, suitOf, type Card } from "../../rules/cards.ts";
import { words } from "../words.ts";
import { COURT, paintFigure } from "./court-art.ts";
import { BRASS, GOLD, IVORY } from "./palette.ts";
import type { Art } from "./piece.ts";
import { DIAMOND, SPADE, SUITS, type Suit } from "./suits.ts";

/** A card's height, in widths. */
export const CARD_HEIGHT = 1.4;
/** Narrower than this, in CSS pixels, a card gives up its pips for a big index. */
const SMALL_CARD = 66;

/** For the ace to the ten: the heights of the pairs of pips, and of those down the middle. */
const PIPS: readonly (readonly [pairs: number[], singles: number[]])[] = [
  [[], [0]],
  [[], [-42, 42]],
  [[], [-42, 0, 42]],
  [[-42, 42], []],
  [[-42, 42], [0]],
  [[-42, 0, 42], []],
  [[-42, 0, 42], [-21]],
  [
    [-42, 0, 42],
    [-21, 21],
  ],
  [[-44, -15, 15, 44], [0]],
  [
    [-44, -15, 15, 44],
    [-30, 30],
  ],
];

export function cardArt(card: Card, width: number, isBold = width < SMALL_CARD): Art {
  return {
    id: `card ${card}`,
    size: { width: 112, height: 154 },
    scale: width / 100,
    paint(brush) {
      const blank = roundedBox(ORIGIN, 100, 140, 9);
      fill(brush, roundedBox({ x: -1, y: 2.5 }, 107, 146, 12), faded(BLACK, 0.14));
      fill(brush, roundedBox({ x: -1, y: 1.5 }, 102, 142, 10), faded(BLACK, 0.26));
      fill(brush, blank, blend(brush.createLinearGradient(0, -70, 0, 70), [WHITE, "#f6eedd"]));
      if (card === FACE_DOWN) return paintBack(brush);
      const paintFace = isBold ? paintSmallFace : paintFullFace;
      paintFace(brush, rankOf(card), itemAt(SUITS, suitOf(card)));
    },
  };
}

function paintFullFace(brush: Brush, rank: number, suit: Suit): void {
  const figure = COURT.get(rank);
  if (figure) {
    const frame = roundedBox(ORIGIN, 54, 116, 4);
    fill(brush, frame, "#fbeec8");
    stroke(brush, frame, BRASS, 1.2);
  } else {
    paintPips(brush, rank, suit);
  }
  for (const turn of [0, Math.PI]) {
    brush.save();
    brush.rotate(turn);
    if (figure) paintFigure(brush, figure, suit);
    paintIndex(brush, rank, suit, { x: -37.5, y: -44 }, 27, 21);
    stamp(brush, suit.pip, { x: -37.5, y: -31 }, 17, suit.colour);
    brush.restore();
  }
}

function paintPips(brush: Brush, rank: number, suit: Suit): void {
  const [pairs, singles] = itemAt(PIPS, rank - 1);
  const places = [
    ...pairs.flatMap((y) => [-16, 16].map((x) => ({ x, y }))),
    ...singles.map((y) => ({ x: 0, y })),
  ];
  for (const { x, y } of places) {
    brush.save();
    brush.translate(x, y);
    if (y > 0) brush.rotate(Math.PI);
    stamp(brush, suit.pip, ORIGIN, rank === 1 ? 54 : 21, suit.colour);
    brush.restore();
  }
}

function paintSmallFace(brush: Brush, rank: number, suit: Suit): void {
  const figure = COURT.get(rank);
  paintIndex(brush, rank, suit, { x: -27, y: -22 }, 56, 39);
  stamp(brush, suit.pip, { x: -28, y: 2 }, 33, suit.colour);
  if (!figure) return stamp(brush, suit.pip, { x: 16, y: 34 }, 56, suit.colour);
  brush.translate(14, 64);
  brush.scale(1.25, 1.5);
  paintFigure(brush, figure, suit);
}

/** `room` squeezes the ten, which the next card of a hand would otherwise cover. */
function paintIndex(
  brush: Brush,
  rank: number,
  suit: Suit,
  foot: PointData,
  size: number,
  room: number,
): void {
  brush.font = font(size);
  brush.fillStyle = suit.colour;
  brush.fillText(itemAt(words.indices, rank - 1), foot.x, foot.y, room);
}

function paintBack(brush: Brush): void {
  const field = roundedBox(ORIGIN, 88, 128, 5);
  fill(brush, field, blend(brush.createLinearGradient(-44, -64, 44, 64), ["#5b45c9", "#261c66"]));
  brush.clip(field);
  for (const cell of range(7 * 9)) {
    const at = { x: ((cell % 7) - 3) * 14, y: (Math.floor(cell / 7) - 4) * 16 };
    stamp(brush, DIAMOND, at, 16, faded(IVORY, 0.16));
  }
  stroke(brush, roundedBox(ORIGIN, 78, 118, 3), GOLD, 1.4);
  fill(brush, circle(ORIGIN, 22), INK);
  stroke(brush, circle(ORIGIN, 22), GOLD, 2);
  stamp(brush, SPADE, { x: 0, y: -1 }, 27, GOLD);
}
