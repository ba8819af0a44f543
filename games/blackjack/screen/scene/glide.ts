import { between } from "#kit/rules";
import { hump, mix, prefersCalm, shareOf } from "#kit/screen";
import { Easing } from "@tweenjs/tween.js";
import { SHOE_TILT } from "./furniture.ts";
import type { Felt } from "./layout.ts";
import { LAYERS, type Piece } from "./piece.ts";

/** The pieces on the table, as `progress` runs from 0 to 1. */
export type Motion = (progress: number) => Piece[];

/** Takes one arrangement to another: pieces that are in both move, and the rest come or go. */
export function glide(layout: Felt, before: readonly Piece[], after: readonly Piece[]): Motion {
  const earlier = new Map(before.map((piece) => [piece.key, piece]));
  const staying = new Set(after.map(({ key }) => key));
  const leaving = before.filter(({ key }) => !staying.has(key));
  return (progress) => [
    ...leaving.map((piece) => leave(layout, piece, progress)),
    ...after.map((piece) => {
      const old = earlier.get(piece.key);
      return old ? shift(old, piece, progress) : enter(layout, piece, progress);
    }),
  ];
}

function shift(old: Piece, piece: Piece, progress: number): Piece {
  const share = Easing.Quadratic.InOut(shareOf(progress, 0, 0.7));
  const moved = {
    ...piece,
    ...between(old, piece, share),
    rotation: mix(old.rotation, piece.rotation, share),
    zoom: mix(old.art.scale / piece.art.scale, 1, share),
  };
  if (old.art.id === piece.art.id) return moved;
  if (piece.back) return turnOver(moved, shareOf(progress, 0.1, 0.8));
  // A total must not give a card away before it is seen.
  return progress < 0.7 ? { ...moved, art: old.art, zoom: 1 } : moved;
}

function enter({ shoe }: Felt, piece: Piece, progress: number): Piece {
  if (!piece.source) {
    const share = shareOf(progress, 0.45, 0.85);
    return {
      ...piece,
      alpha: share,
      zoom: prefersCalm() ? 1 : mix(0.5, 1, Easing.Back.Out(share)),
    };
  }
  const share = Easing.Cubic.Out(shareOf(progress, 0, 0.75));
  const sliding = {
    ...piece,
    ...between(piece.source, piece, share),
    layer: share < 1 ? LAYERS.air : piece.layer,
  };
  if (!piece.back) return sliding;
  const dealt = {
    ...sliding,
    rotation: mix(SHOE_TILT, piece.rotation, share),
    zoom: mix(shoe.width / (piece.art.scale * 100), 1, share),
  };
  return piece.back.id === piece.art.id ? dealt : turnOver(dealt, shareOf(progress, 0.35, 0.85));
}

/** Cards are swept to the discards, and chips go back to where they came from. */
function leave({ discards }: Felt, piece: Piece, progress: number): Piece {
  if (!piece.source) return { ...piece, alpha: shareOf(progress, 0.35, 0) };
  const share = Easing.Quadratic.InOut(progress);
  const going = {
    ...piece,
    ...between(piece, piece.back ? discards : piece.source, share),
    alpha: shareOf(progress, 1, 0.85),
  };
  if (!piece.back) return going;
  const zoom = mix(1, discards.width / (piece.art.scale * 100), share);
  return turnOver({ ...going, zoom, rotation: -0.3 * share }, shareOf(progress, 0.5, 0));
}

/** Face down at 0, and face up at 1. */
function turnOver(card: Piece, share: number): Piece {
  return {
    ...card,
    art: share < 0.5 ? (card.back ?? card.art) : card.art,
    breadth: Math.abs(Math.cos(share * Math.PI)),
    zoom: card.zoom * (1 + hump(share) * 0.14),
  };
}
