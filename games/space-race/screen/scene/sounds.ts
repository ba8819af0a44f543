import type { Sound } from "#kit/screen";

export const SOUNDS = {
  dice: [0.6, 0.1, 420, 0, 0.3, 0.25, 1, 2, -1, 0, 0, 0, 0.07, 3, 0, 0, 0, 0.7, 0, 0.5],
  wormhole: [0.7, 0, 220, 0.1, 0.45, 0.35, 0, 1, 2.2, 0, 0, 0, 0.08, 0, 0, 0, 0.08, 1, 0, 0.25],
  blackHole: [0.8, 0, 380, 0.05, 0.5, 0.35, 1, 1, -0.7, 0, 0, 0, 0, 0.2, 0, 0, 0.1],
  sputter: [0.7, 0.1, 90, 0, 0.25, 0.25, 2, 1, -0.2, 0, 0, 0, 0.11, 4, 0, 0, 0, 0.7, 0, 0.5],
  finish: [0.8, 0, 784, 0.01, 0.2, 0.4, 1, 1, 0, 0, 196, 0.07, 0.07],
} as const satisfies Record<string, Sound>;

/** Each hop of a flight is a semitone above the last. */
export function hopSound(hop: number): Sound {
  return [0.45, 0, 330 * 2 ** (hop / 12), 0.005, 0.02, 0.07, 0, 1, 3];
}

export function jumpSound(from: number, to: number): Sound {
  return to > from ? SOUNDS.wormhole : SOUNDS.blackHole;
}
