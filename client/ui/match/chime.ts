import { CUES, playSound } from "../../kit/stage/sound.ts";

/** Tells whoever holds this screen that they are wanted. Only a page that was touched may buzz. */
export function chimeAndBuzz(buzzMs: VibratePattern): void {
  playSound(CUES.turn);
  if ("vibrate" in navigator && navigator.userActivation?.hasBeenActive) navigator.vibrate(buzzMs);
}
