import { itemAt } from "#kit/rules";
import { INK, WHITE } from "#kit/screen";
import type { PointData } from "pixi.js";
import { BLACKJACK, FACE_DOWN, type Card } from "../../rules/cards.ts";
import { DEALER, type Outcome } from "../../rules/events.ts";
import type { HandView } from "../../rules/schema.ts";
import { words } from "../words.ts";
import { cardArt } from "./card-art.ts";
import { stackArt } from "./chip-art.ts";
import { fanOut, type Fan } from "./fan.ts";
import { haloArt, tagArt, type Livery } from "./label-art.ts";
import type { Box, Felt } from "./layout.ts";
import { CRIMSON, GOLD, IVORY } from "./palette.ts";
import { KEYS, LAYERS, place, type Art, type Piece } from "./piece.ts";

export const LIVERIES = {
  plain: { ground: INK, ink: WHITE },
  natural: { ground: GOLD, ink: INK },
  win: { ground: "#7af0a8", ink: INK },
  push: { ground: "#bfe3ff", ink: INK },
  lose: { ground: "#4a4570", ink: IVORY },
  bust: { ground: CRIMSON, ink: WHITE },
  surrender: { ground: "#4a4570", ink: IVORY },
} as const satisfies Record<Outcome | "plain", Livery>;

/** Where a hand lies, and whose it is. */
export interface Spot {
  readonly seat: number;
  readonly number: number;
  readonly cell: Box;
  readonly plate: PointData;
  readonly isActive: boolean;
}

/** The cards, and under them the total and the bet. */
export function layHand(layout: Felt, hand: HandView, spot: Spot): Piece[] {
  const { seat, number, cell, isActive } = spot;
  const footer = Math.round(
    Math.min(cell.height * 0.3, cell.width * 0.4, layout.plate.height * 0.95),
  );
  const room = {
    ...cell,
    y: cell.y - footer / 2,
    width: cell.width * 0.94,
    height: cell.height - footer - 3,
  };
  const fan = fanOut(hand.cards.length, room, layout.widestCard);
  const y = cell.y + (cell.height - footer) / 2;
  const tagHeight = Math.round(Math.max(footer * 0.68, Math.min(footer, 16)));
  const hasCards = hand.cards.length > 0;
  const pieces = layCards(layout, hand.cards, fan, seat, number);

  if (hasCards) {
    const isWide = cell.width > footer * 3.1;
    const width = Math.round(isWide && hand.soft ? footer * 1.7 : footer * 1.15);
    const at = { x: cell.x - (hand.outcome ? 0 : width / 2), y };
    const art = totalArt(hand, isWide, tagHeight, width);
    pieces.push(place(KEYS.total(seat, number), art, at, LAYERS.label));
  }
  if (hand.outcome) {
    const label = words.outcomes[hand.outcome];
    const art = tagArt(label, LIVERIES[hand.outcome], tagHeight - 2, Math.round(cell.width - 2));
    const at = { x: cell.x, y: y - footer / 2 - tagHeight * 0.55 };
    pieces.push({ ...place(KEYS.outcome(seat, number), art, at, LAYERS.label), rotation: -0.05 });
  } else {
    const at = { x: cell.x + (hasCards ? footer * 0.58 : 0), y: hasCards ? y : y - footer * 0.3 };
    const stack = place(KEYS.bet(seat, number), stackArt(hand.bet, footer), at, LAYERS.chips);
    pieces.push({ ...stack, source: spot.plate });
  }
  if (isActive) {
    const { bounds, cardWidth } = fan;
    const margin = Math.max(5, cardWidth * 0.16);
    const art = haloArt({ width: bounds.width + margin, height: bounds.height + margin });
    pieces.push(place("halo", art, bounds, LAYERS.glow));
  }
  return pieces;
}

export function layDealer(layout: Felt, hand: HandView): Piece[] {
  if (hand.cards.length === 0) return [];
  const fan = fanOut(hand.cards.length, layout.dealer, layout.widestCard);
  const height = Math.round(layout.plate.height * 0.72);
  const isWide = !layout.isCramped;
  const width = height * (isWide && hand.soft ? 2.9 : 1.5);
  const at = { x: -fan.bounds.width / 2 - width / 2 - height * 0.2, y: fan.bounds.y };
  return [
    ...layCards(layout, hand.cards, fan, DEALER, 0),
    place(KEYS.total(DEALER, 0), totalArt(hand, isWide, height, width), at, LAYERS.label),
  ];
}

export function layCards(
  layout: Felt,
  cards: readonly Card[],
  fan: Fan,
  seat: number,
  hand: number,
): Piece[] {
  const back = cardArt(FACE_DOWN, fan.cardWidth);
  return cards.map((card, index) => ({
    ...place(
      KEYS.card(seat, hand, index),
      cardArt(card, fan.cardWidth, layout.hasBoldCards),
      itemAt(fan.places, index),
      LAYERS.card,
    ),
    // Dealt by hand, no two lie quite square.
    rotation: Math.sin(seat * 5 + hand * 3 + index * 2.4) * 0.03,
    source: layout.shoe,
    back,
  }));
}

export function totalArt(
  { total, soft }: HandView,
  isWide: boolean,
  height: number,
  room: number,
): Art {
  const label = words.total(total, soft && isWide && total < BLACKJACK);
  if (total > BLACKJACK) return tagArt(label, LIVERIES.bust, height, room);
  return tagArt(label, total === BLACKJACK ? LIVERIES.natural : LIVERIES.plain, height, room);
}
