import type { GameEvent } from "../../../shared/kit/events.ts";
import type { SeatView } from "../../../shared/match/schema.ts";
import type { Stage } from "./stage.ts";

export interface SeatLook extends Pick<SeatView, "name" | "badge"> {
  face?: string;
  /** Played from this screen. */
  isMine: boolean;
  /** In a live game, whether the steering assist is on just now. */
  hasAssist?: () => boolean;
}

/** Draws a game. It is handed views and events, and knows neither rules nor where they came from. */
export interface Scene<View, Event extends GameEvent> {
  /** Jumps to a view at once, cutting short any animation. `due` are the seats to act. */
  show(view: View, due: readonly number[]): void;
  /** Animates one event, in about the game's pace for it. Resolves early if cut short. */
  play(event: Event): Promise<void>;
}

export type MakeScene<View, Event extends GameEvent> = (
  stage: Stage,
  seats: readonly SeatLook[],
) => Scene<View, Event>;
