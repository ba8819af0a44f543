import type { Container, Size } from "pixi.js";
import type { GameEvent } from "../../../shared/kit/events.ts";
import { Easel } from "./easel.ts";
import type { Frame, LiveScene } from "./live-scene.ts";
import { LONGEST_FRAME_SECONDS } from "./motion.ts";
import { playSound, type Sound } from "./sound.ts";
import type { Stage } from "./stage.ts";

/** Where one level or round of a live game is played, at one size of screen. */
export interface Venue<View, Event> {
  readonly view: Container;
  draw(frame: Frame<View>): void;
  react(event: Event, view: View): void;
}

interface Tour<View, Event> {
  /** Which venue a view belongs in. */
  numberOf(view: View): number;
  build(view: View, screen: Size, easel: Easel): Venue<View, Event>;
  soundOf(event: Event): Sound;
  /** For the sounds that no event brings, such as a countdown's. */
  listen(frame: Frame<View>): void;
}

/** A live scene that goes from venue to venue, and keeps the textures of only the present one. */
export function tourVenues<View, Event extends GameEvent>(
  stage: Stage,
  tour: Tour<View, Event>,
): LiveScene<View, Event> {
  let host: { root: Container; screen: Size };
  let shown: { number: number; venue: Venue<View, Event> } | undefined;
  let latest: Frame<View> | undefined;
  /** Held for the next frame, whose view says where they happened. */
  const unshown: Event[] = [];

  stage.compose((root, screen) => {
    host = { root, screen };
    shown = undefined;
    // The stage renders straight after it recomposes, and must not find the root empty.
    if (latest) venueFor(latest.view).draw({ ...latest, seconds: 0 });
  });

  function venueFor(view: View): Venue<View, Event> {
    const number = tour.numberOf(view);
    if (shown?.number === number) return shown.venue;
    shown?.venue.view.destroy({ children: true });
    // Not the stage's easel, which would keep every venue's art until the next resize.
    const easel = new Easel(devicePixelRatio);
    const venue = tour.build(view, host.screen, easel);
    host.root.addChild(venue.view).once("destroyed", () => easel.destroy());
    shown = { number, venue };
    return venue;
  }

  return {
    draw(frame) {
      if (host.root.destroyed) return;
      latest = frame;
      const venue = venueFor(frame.view);
      for (const event of unshown.splice(0)) venue.react(event, frame.view);
      const seconds = Math.min(Math.max(frame.seconds, 0), LONGEST_FRAME_SECONDS);
      venue.draw({ ...frame, seconds });
      tour.listen(frame);
    },
    react(event) {
      playSound(tour.soundOf(event));
      if (!document.hidden) unshown.push(event);
    },
  };
}
