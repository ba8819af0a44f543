import { signal } from "@preact/signals";
import type { GameScreen } from "../../kit/contract.ts";
import type { Playback } from "../../kit/stage/playback.ts";

export interface Staged {
  playback: Playback;
  screen: GameScreen;
}

/** The match that this page is showing, for what accompanies it: the presenter and the music. */
export const onStage = signal<Staged | undefined>();

/** Whether a moment is being replayed, which a TV must not cut off. */
export const isScreening = signal(false);
