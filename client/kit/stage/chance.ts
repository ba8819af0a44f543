import { itemAt } from "../../../shared/lists.ts";

/** Gives numbers from 0 up to 1. */
export type Chance = () => number;

/** Seeded, so that scattered scenery looks the same on every screen and after a resize. */
export function makeChance(seed: number): Chance {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

export function pick<Item>(items: readonly Item[], chance: Chance): Item {
  return itemAt(items, Math.floor(chance() * items.length));
}
