import { itemAt, TICK, type Body, type Point } from "#kit/rules";
import { moveHunters, patrolAt } from "./bludgers.ts";
import { slideIn } from "./nearby.ts";
import type { QuidditchOptions } from "./options.ts";
import type { ChaseView } from "./schema.ts";
import { moveSnitch } from "./snitch.ts";
import { copyOf, releaseTickOf, seekersIn } from "./view.ts";

export interface Foresight {
  snitch: Body | undefined;
  /** The patrols, then the hunters. */
  bludgers: Point[];
}

/**
 * Where the balls will be `lead` ticks after a view, if the seekers fly straight on. The lead may be
 * a fraction, or a little below 0.
 */
export function foresee(view: ChaseView, options: QuidditchOptions, lead: number): Foresight {
  const { tuning } = options;
  const level = itemAt(options.levels, view.levelIndex);
  const snitch = view.snitch && copyOf(view.snitch);
  const hunters = view.hunters.map(copyOf);
  const sinceGo = view.tick - view.goTick;
  const sinceRelease = view.tick - releaseTickOf(view);

  if (view.phase === "flying" && (level.snitch !== "still" || hunters.length > 0)) {
    const seekers = seekersIn(view);
    const hull = { radius: tuning.seekerRadius, bounce: 0 };
    const whole = Math.max(0, Math.ceil(lead));
    for (let ahead = 1; ahead <= whole; ahead++) {
      for (const seeker of seekers) {
        slideIn(level, seeker, { x: seeker.vx * TICK, y: seeker.vy * TICK }, hull);
      }
      const sky = { level, tuning, seekers, whim: view.whim, ticks: sinceRelease + ahead };
      if (snitch) moveSnitch(snitch, sky);
      moveHunters(hunters, seekers, level, tuning);
    }
    // Back along the last step, to the fraction.
    for (const ball of snitch ? [snitch, ...hunters] : hunters) {
      ball.x += ball.vx * (lead - whole) * TICK;
      ball.y += ball.vy * (lead - whole) * TICK;
    }
  }
  const patrols = level.patrols.map((patrol) => patrolAt(patrol, sinceGo + lead));
  return { snitch, bludgers: [...patrols, ...hunters] };
}
