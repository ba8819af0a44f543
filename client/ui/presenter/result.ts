import type { Staged } from "../match/on-stage.ts";
import type { Cue } from "./cue.ts";
import { cuesOfResult } from "./match-cues.ts";
import { lines } from "./words.ts";

export function cuesOfPodium({ playback, screen }: Staged): Cue[] {
  const { status, view, seats } = playback.shown.peek();
  if (status !== "finished") return [];
  // A screen is only ever handed the views of its own game.
  return cuesOfResult(screen.finishers?.(view as never) ?? seats, lines);
}
