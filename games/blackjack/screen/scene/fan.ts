import { range } from "#kit/rules";
import type { PointData, Size } from "pixi.js";
import { CARD_HEIGHT } from "./card-art.ts";
import type { Box } from "./layout.ts";

/** How much of a covered card shows, in card widths: enough for its index. */
const STEP = { across: 0.43, down: 0.62 } as const;

export interface Fan {
  readonly cardWidth: number;
  readonly places: readonly PointData[];
  readonly bounds: Box;
}

/** Overlaps cards along the bottom of `room`, in two rows if that lets them be larger. */
export function fanOut(count: number, room: Box, widest: number): Fan {
  const widthFor = (columns: number): number => {
    // Room is kept for the second card, so that the first does not shrink when it comes.
    const span = spanOf(Math.max(2, count), Math.max(2, columns));
    return Math.min(widest, room.width / span.width, room.height / span.height);
  };
  const half = Math.ceil(count / 2);
  const columns = Math.max(1, count > 3 && widthFor(half) > widthFor(count) ? half : count);
  const cardWidth = Math.max(1, Math.floor(widthFor(columns)));
  const span = spanOf(Math.max(1, count), columns);
  const [width, height] = [span.width * cardWidth, span.height * cardWidth];
  const top = room.y + room.height / 2 - height;
  const places = range(count).map((index) => ({
    x: room.x - width / 2 + (0.5 + (index % columns) * STEP.across) * cardWidth,
    y: top + (CARD_HEIGHT / 2 + Math.floor(index / columns) * STEP.down) * cardWidth,
  }));
  return { cardWidth, places, bounds: { x: room.x, y: top + height / 2, width, height } };
}

/** Parts a seat's felt among its hands, side by side or two by two, whichever suits their cards. */
export function shareFelt(felt: Box, hands: number, widest: number): Box[] {
  const span = spanOf(3, 3);
  const cardWidth = (columns: number): number =>
    Math.min(felt.width / columns / span.width, felt.height / Math.ceil(hands / columns) / 2.1);
  const half = Math.ceil(hands / 2);
  const columns = cardWidth(half) > cardWidth(hands) ? half : hands;
  const rows = Math.ceil(hands / columns);
  const width = Math.min(felt.width / columns, widest * (hands > 1 ? 2.2 : 3));
  const height = felt.height / rows;
  return range(hands).map((hand) => {
    const row = Math.floor(hand / columns);
    const inRow = Math.min(columns, hands - row * columns);
    const x = felt.x + ((hand % columns) - (inRow - 1) / 2) * width;
    return { x, y: felt.y + (row - (rows - 1) / 2) * height, width, height };
  });
}

function spanOf(count: number, columns: number): Size {
  return {
    width: 1 + (columns - 1) * STEP.across,
    height: CARD_HEIGHT + (Math.ceil(count / columns) - 1) * STEP.down,
  };
}
