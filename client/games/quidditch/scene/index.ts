import type { Container, Size } from "pixi.js";
import type { QuidditchEvent } from "../../../../shared/games/quidditch/events.ts";
import type { QuidditchOptions } from "../../../../shared/games/quidditch/options.ts";
import type { QuidditchView } from "../../../../shared/games/quidditch/schema.ts";
import { itemAt } from "../../../../shared/lists.ts";
import { TICKS_PER_SECOND } from "../../../../shared/live/input.ts";
import type { Frame, MakeLiveScene } from "../../../stage/live-scene.ts";
import { playSound } from "../../../stage/sound.ts";
import { conditionOf } from "./conditions.ts";
import { boostSound, EVENT_SOUNDS, PIP } from "./sounds.ts";
import { Stadium } from "./stadium.ts";

/** So that effects neither leap nor vanish unseen after a stall. */
const LONGEST_STEP = 0.1;

export const makeScene: MakeLiveScene<QuidditchOptions, QuidditchView, QuidditchEvent> = (
  stage,
  seats,
  options,
) => {
  let host: { root: Container; screen: Size };
  let stadium: Stadium | undefined;
  let latest: Frame<QuidditchView> | undefined;
  let secondsToGo = 0;
  const wasBoosting = seats.map(() => false);
  /** Held for the next frame, whose view says where they happened. */
  const unshown: QuidditchEvent[] = [];

  stage.compose((root, screen) => {
    host = { root, screen };
    stadium = undefined;
    // The stage renders straight after it recomposes, and must not find the root empty.
    if (latest) stadiumFor(latest.view).draw({ ...latest, seconds: 0 });
  });

  function stadiumFor({ levelIndex }: QuidditchView): Stadium {
    const level = itemAt(options.levels, levelIndex);
    if (stadium?.level === level) return stadium;
    stadium?.view.destroy({ children: true });
    stadium = new Stadium(level, host.screen, seats, options);
    host.root.addChild(stadium.view);
    return stadium;
  }

  function listen({ view, lead }: Frame<QuidditchView>): void {
    const ticksToGo = view.phase === "countdown" ? view.goTick - view.tick - lead : 0;
    const count = Math.max(0, Math.ceil(ticksToGo / TICKS_PER_SECOND));
    // `lead` wavers, so a count that steps back up by one is not a new second.
    if (count < secondsToGo || count > secondsToGo + 1) {
      if (count >= 1 && count <= 3) playSound(PIP);
      secondsToGo = count;
    }
    seats.forEach(({ isMine }, seat) => {
      const { isBoosting } = conditionOf(view, seat, options.tuning);
      if (isBoosting && !wasBoosting[seat]) playSound(boostSound(isMine));
      wasBoosting[seat] = isBoosting;
    });
  }

  return {
    draw(frame) {
      if (host.root.destroyed) return;
      latest = frame;
      const shown = stadiumFor(frame.view);
      for (const event of unshown.splice(0)) shown.react(event, frame.view);
      shown.draw({ ...frame, seconds: Math.min(Math.max(frame.seconds, 0), LONGEST_STEP) });
      listen(frame);
    },
    react(event) {
      playSound(EVENT_SOUNDS[event.kind]);
      if (!document.hidden) unshown.push(event);
    },
  };
};
