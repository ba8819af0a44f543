import { computed, effect, signal, type ReadonlySignal, type Signal } from "@preact/signals";
import { isRefused } from "../../../shared/refusal.ts";
import { loadCode } from "../../net/scripts.ts";
import { makeNote } from "../../storage.ts";
import type * as Synthesiser from "./synthesiser.ts";

/**
 * The parameters of zzfx: volume, randomness, frequency, attack, sustain, release, shape, shape
 * curve, slide, delta slide, pitch jump, pitch jump time, repeat time, noise and so on.
 */
export type Sound = readonly number[];

export const CUES = {
  turn: [0.9, 0, 659, 0.01, 0.1, 0.3, 0, 1, 0, 0, 329, 0.09],
  start: [1, 0, 392, 0.02, 0.3, 0.35, 1, 1, 0, 0, 131, 0.11, 0.11],
  win: [1.1, 0, 523, 0.02, 0.45, 0.7, 1, 1, 0, 0, 131, 0.13, 0.13, 0, 0, 0, 0.12],
} as const satisfies Record<string, Sound>;

/** Null until the player has chosen. */
const muteNote = makeNote<boolean | null>("browser", "muted", null);
const chosenMute = signal(muteNote.read());
const isAwake = signal(false);
const isInMatch = signal(false);
let hasHadGesture = false;

/** While a TV in the room plays the sound, the phones round it would only echo. */
export const isSoundElsewhere: Signal<boolean> = signal(false);
export const isMuted: ReadonlySignal<boolean> = computed(
  () => chosenMute.value ?? isSoundElsewhere.value,
);
export const isAudible: ReadonlySignal<boolean> = computed(() => isAwake.value && !isMuted.value);

let synthesiser: typeof Synthesiser | undefined;

export function setMuted(mute: boolean): void {
  chosenMute.value = mute;
  muteNote.write(mute);
}

/** For as long as a match's page, with its Sound button, is shown. Returns a way to stop. */
export function insistOnSound(): () => void {
  isInMatch.value = true;
  if (hasHadGesture) void wakeSynthesiser();
  return () => void (isInMatch.value = false);
}

/** The one that a gesture has woken, for music. It is there whenever `isAudible` is true. */
export function audioContext(): AudioContext | undefined {
  return synthesiser?.audioContext;
}

export function playSound(sound: Sound): void {
  // A suspended context would save its sounds up and play them all at once.
  if (!isMuted.peek() && synthesiser?.audioContext.state === "running") synthesiser.play(sound);
}

/** zzfx opens an audio context as it is imported, which browsers allow only after a gesture. */
async function wakeSynthesiser(): Promise<void> {
  hasHadGesture = true;
  const load = async (): Promise<typeof Synthesiser> => synthesiser ?? import("./synthesiser.ts");
  try {
    // Mending a failed download may take a reload, which only a match's sound is worth.
    const loaded = await (isInMatch.peek() && !isMuted.peek() ? loadCode(load) : load());
    if (isRefused(loaded)) return;
    synthesiser = loaded;
    await synthesiser.audioContext.resume();
    isAwake.value = true;
  } catch {
    // The games play on in silence.
  }
}

// On an iPhone, `playback` sounds through the silent switch but stops the owner's music, and
// `ambient` does neither.
effect(() => {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = isInMatch.value && !isMuted.value ? "playback" : "ambient";
});

// Every gesture and not just the first, as a phone suspends audio whenever it sleeps.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => void wakeSynthesiser(), { capture: true });
}
