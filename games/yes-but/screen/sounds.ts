import { useEffect } from "preact/hooks";
import { playSound, type Sound } from "#kit/screen";
import type { Beat } from "../rules/show.ts";
import type { ShowView } from "../rules/view.ts";

const JINGLE: Sound = [0.6, 0, 392, 0.02, 0.4, 0.3, 1, 1, 0, 0, 98, 0.12, 0.12];
const TILL: Sound = [0.7, 0, 1568, 0, 0.06, 0.5, 1, 1.5, 0, 0, 525, 0.07];
const FLOP: Sound = [0.5, 0, 233, 0.03, 0.6, 0.3, 2, 1, 0, 0, -14, 0.22, 0.22];

const CUES: Partial<Record<Beat, Sound>> = {
  write: JINGLE,
  vote: [0.5, 0, 784, 0.01, 0.15, 0.45, 0, 1, 0, 0, -162, 0.18],
  split: [0.35, 0, 130, 0.5, 1.1, 0.15, 4, 1, 0, 0, 0, 0, 0.055, 2, 0, 0, 0, 1, 0, 0.7],
  lone: [0.9, 0, 70, 0, 0.06, 0.5, 4, 1.5, -0.2, 0, 0, 0, 0, 0.8],
  author: [0.6, 0, 523, 0.01, 0.25, 0.4, 1, 1, 0, 0, 261, 0.11],
  prize: [0.7, 0, 440, 0.02, 0.6, 0.6, 1, 1, 0, 0, 110, 0.1, 0.1, 0, 0, 0, 0.1],
  standings: JINGLE,
};

export function useSounds({ beat, round, number, score }: ShowView): void {
  useEffect(() => {
    const sound = score ? (score.earned > 0 ? TILL : FLOP) : CUES[beat];
    if (sound) playSound(sound);
  }, [beat, round, number]);
}
