import type { GameEvent } from "../../../shared/kit/events.ts";
import type { Body } from "../../../shared/kit/live/geometry.ts";
import type { SeatLook } from "./scene.ts";
import type { Stage } from "./stage.ts";

/** One moment of a live game, as this screen should show it. */
export interface Frame<View> {
  /** The newest view, but with each craft where it is to be drawn: predicted, or interpolated. */
  readonly view: View;
  /**
   * How many ticks after `view.tick` to draw everything else, with a fraction. For a player that is
   * when their input will arrive. For a watcher it is a little below 0.
   */
  readonly lead: number;
  /** Since the frame before. */
  readonly seconds: number;
  readonly ghost?: Ghost;
}

/** A craft from an earlier match, to be drawn see-through. Its `look` is one object for as long as it drives. */
export interface Ghost<Craft = Body> {
  readonly look: SeatLook;
  readonly craft: Craft;
}

/** Draws a live game. It is handed every frame, so it needs none of the stage's own animation. */
export interface LiveScene<View, Event extends GameEvent> {
  draw(frame: Frame<View>): void;
  /** Something has just happened: a sound, a burst, a shake. */
  react(event: Event): void;
}

export type MakeLiveScene<Options, View, Event extends GameEvent> = (
  stage: Stage,
  seats: readonly SeatLook[],
  options: Options,
) => LiveScene<View, Event>;
