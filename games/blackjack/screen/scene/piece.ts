import type { Brush } from "#kit/screen";
import type { PointData, Size } from "pixi.js";

/** A picture that is baked when first needed. Two with the same `id` must look the same. */
export interface Art {
  readonly id: string;
  readonly size: Size;
  /** CSS pixels to a unit of `size`. */
  readonly scale: number;
  paint(brush: Brush): void;
}

export const LAYERS = { glow: 0, plate: 1, card: 2, chips: 3, label: 4, air: 5 } as const;

/** Something on the table, at one instant. Within a layer, later pieces lie on top. */
export interface Piece extends PointData {
  /** Stays the same as it moves. */
  readonly key: string;
  readonly art: Art;
  readonly layer: number;
  readonly zoom: number;
  readonly rotation: number;
  readonly alpha: number;
  /** The share of its width that shows, as it turns over. */
  readonly breadth: number;
  /** Where it slides in from. Without one, it pops up in place. */
  readonly source?: PointData;
  /** Only a card has one. */
  readonly back?: Art;
}

export function place(key: string, art: Art, { x, y }: PointData, layer: number): Piece {
  return { key, art, x, y, layer, zoom: 1, rotation: 0, alpha: 1, breadth: 1 };
}

export const KEYS = {
  card: (seat: number, hand: number, index: number) => `${seat}/${hand}/card${index}`,
  bet: (seat: number, hand: number) => `${seat}/${hand}/bet`,
  total: (seat: number, hand: number) => `${seat}/${hand}/total`,
  outcome: (seat: number, hand: number) => `${seat}/${hand}/outcome`,
  insurance: (seat: number) => `${seat}/insurance`,
  purse: (seat: number) => `${seat}/purse`,
  plate: (seat: number) => `${seat}/plate`,
} as const;
