import type { Container, Size } from "pixi.js";
import type { MowerEvent } from "../../../../shared/games/mower/events.ts";
import type { MowerOptions } from "../../../../shared/games/mower/options.ts";
import type { MowerView } from "../../../../shared/games/mower/schema.ts";
import { itemAt } from "../../../../shared/lists.ts";
import type { Frame, MakeLiveScene } from "../../../stage/live-scene.ts";
import { playSound } from "../../../stage/sound.ts";
import { Garden } from "./garden.ts";
import { LAMP_PIP, soundOf } from "./sounds.ts";
import { lampsLit, secondsToGo } from "./start-lights.ts";

/** So that effects neither leap nor vanish unseen after a stall. */
const LONGEST_STEP = 0.1;

export const makeScene: MakeLiveScene<MowerOptions, MowerView, MowerEvent> = (
  stage,
  seats,
  options,
) => {
  let host: { root: Container; screen: Size };
  let garden: Garden | undefined;
  let latest: Frame<MowerView> | undefined;
  let lampsHeard = 0;
  /** Held for the next frame, whose view says where they happened. */
  const unshown: MowerEvent[] = [];

  stage.compose((root, screen) => {
    host = { root, screen };
    garden = undefined;
    // The stage renders straight after it recomposes, and must not find the root empty.
    if (latest) gardenFor(latest.view).draw({ ...latest, seconds: 0 });
  });

  function gardenFor(view: MowerView): Garden {
    const circuit = itemAt(options.circuits, view.round - 1);
    if (garden?.circuit === circuit) return garden;
    garden?.view.destroy({ children: true });
    garden = new Garden(circuit, host.screen, seats, view);
    host.root.addChild(garden.view);
    return garden;
  }

  function listen(frame: Frame<MowerView>): void {
    const lit = frame.view.phase === "countdown" ? lampsLit(secondsToGo(frame)) : 0;
    if (lit > lampsHeard) playSound(LAMP_PIP);
    // `lead` wavers, so a lamp that goes out and comes on again is not a new one.
    lampsHeard = frame.view.phase === "countdown" ? Math.max(lit, lampsHeard) : 0;
  }

  return {
    draw(frame) {
      if (host.root.destroyed) return;
      latest = frame;
      const shown = gardenFor(frame.view);
      for (const event of unshown.splice(0)) shown.react(event, frame.view);
      shown.draw({ ...frame, seconds: Math.min(Math.max(frame.seconds, 0), LONGEST_STEP) });
      listen(frame);
    },
    react(event) {
      playSound(soundOf(event, seats));
      if (!document.hidden) unshown.push(event);
    },
  };
};
