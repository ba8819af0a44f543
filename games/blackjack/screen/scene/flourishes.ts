import { between, range } from "#kit/rules";
import { hump, mix, shareOf } from "#kit/screen";
import { Easing } from "@tweenjs/tween.js";
import type { PointData } from "pixi.js";
import { FACE_DOWN } from "../../rules/cards.ts";
import { cardArt } from "./card-art.ts";
import { stackArt } from "./chip-art.ts";
import type { Motion } from "./glide.ts";
import { LIVERIES } from "./hands.ts";
import { tagArt } from "./label-art.ts";
import type { Felt, Layout } from "./layout.ts";
import { LAYERS, place, type Piece } from "./piece.ts";

const RIFFLED_CARDS = 14;

/** The dealer takes what was lost or adds what was won, and then the player takes the rest. */
export function payOut(
  layout: Felt,
  stake: Piece,
  plate: PointData,
  bet: number,
  paid: number,
): Motion {
  const diameter = Math.max(stake.art.scale * 40, layout.plate.height * 0.8);
  const stack = (amount: number, at: PointData, alpha: number): Piece[] =>
    amount > 0 ? [{ ...place("payout", stackArt(amount, diameter), at, LAYERS.air), alpha }] : [];
  const beside = { x: stake.x + diameter * 0.8, y: stake.y };
  return (progress) => {
    const stage = (start: number, end: number): number =>
      Easing.Quadratic.InOut(shareOf(progress, start, end));
    const alpha = shareOf(progress, 1, 0.9);
    return [
      ...stack(Math.min(bet, paid), between(stake, plate, stage(0.6, 1)), alpha),
      ...stack(bet - paid, between(stake, layout.rack, stage(0.15, 1)), alpha),
      ...stack(
        paid - bet,
        between(between(layout.rack, beside, stage(0, 0.5)), plate, stage(0.6, 1)),
        alpha,
      ),
    ];
  };
}

/** Two halves of the pack fall together, and go into the shoe. */
export function riffle({ dealer, shoe, print }: Layout): Motion {
  const width = Math.round(shoe.width * 1.2);
  const art = cardArt(FACE_DOWN, width);
  const middle = { x: dealer.x, y: print.y };
  return (progress) =>
    range(RIFFLED_CARDS).map((index) => {
      const falls = 0.2 + (index / RIFFLED_CARDS) * 0.4;
      const apart = shareOf(progress, 0, 0.18) * shareOf(progress, falls + 0.12, falls);
      const side = (index % 2 === 0 ? -1 : 1) * apart;
      const at = { x: middle.x + side * width * 0.8, y: middle.y - (index * width) / 90 };
      const stowed = Easing.Quadratic.InOut(shareOf(progress, 0.74, 1));
      return {
        ...place("riffle", art, between(at, shoe, stowed), LAYERS.air),
        rotation: side * 0.35 + stowed * 0.9,
        zoom: mix(1, 0.8, stowed),
        alpha: Math.min(shareOf(progress, 0, 0.08), shareOf(progress, 1, 0.92)),
      };
    });
}

/** The dealer tips the hole card up, away from the players. */
export function tipUp(card: Piece, progress: number): Piece {
  const lift = Math.min(1, hump(progress) * 1.4);
  return {
    ...card,
    x: card.x + lift * card.art.scale * 30,
    rotation: card.rotation + lift * 0.22,
    breadth: 1 - lift * 0.4,
    zoom: 1 + lift * 0.08,
  };
}

export function banner({ screen, plate }: Layout, words: string): Motion {
  const height = Math.round(Math.min(plate.height * 1.15, (screen.width * 2.6) / words.length));
  const art = tagArt(words, LIVERIES.natural, height, screen.width * 0.94);
  const piece = place("banner", art, { x: 0, y: screen.height * 0.56 }, LAYERS.air);
  return (progress) => [
    { ...piece, alpha: Math.min(shareOf(progress, 0, 0.15), shareOf(progress, 1, 0.85)) },
  ];
}
