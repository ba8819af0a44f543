import { useEffect } from "preact/hooks";
import { playSound, type Sound } from "#kit/screen";
import type { Beat } from "../rules/office.ts";
import type { LostView } from "../rules/view.ts";

export const SOUNDS = {
  chime: [0.6, 0, 659, 0.02, 0.7, 0.6, 0, 1, 0, 0, -135, 0.28, 0.28],
  bell: [0.6, 0, 2093, 0, 0.02, 0.9, 0, 1.4],
  rustle: [0.3, 0.1, 900, 0.02, 0.04, 0.12, 4, 1, 0, 0, 0, 0, 0, 6],
  footsteps: [0.4, 0, 260, 0, 0.45, 0.1, 1, 1, 0, 0, 30, 0.09, 0.09, 0, 0, 0, 0, 1, 0, 0.9],
  stamp: [1, 0, 80, 0, 0.04, 0.25, 4, 1.6, -0.3, 0, 0, 0, 0, 1.2],
  snigger: [0.5, 0, 330, 0.01, 0.35, 0.15, 2, 1, 0, 0, -28, 0.11, 0.11],
  whistle: [0.6, 0, 784, 0.04, 0.45, 0.3, 1, 1, 0, 0, 262, 0.16],
} as const satisfies Record<string, Sound>;

const CUES: Partial<Record<Beat, Sound>> = {
  draw: SOUNDS.chime,
  label: SOUNDS.bell,
  guess: SOUNDS.bell,
  lie: SOUNDS.rustle,
  truth: SOUNDS.rustle,
  standings: SOUNDS.chime,
  gallery: SOUNDS.chime,
  prize: SOUNDS.whistle,
};

export function useSounds({ beat, key }: LostView): void {
  useEffect(() => {
    const sound = CUES[beat];
    if (sound) playSound(sound);
  }, [beat, key]);
}
