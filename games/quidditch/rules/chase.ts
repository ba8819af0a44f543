/** The course of a level, as far as every mode has it alike. */
import { itemAt } from "#kit/rules";
import { moveHunters } from "./bludgers.ts";
import type { QuidditchOptions } from "./options.ts";
import { moveSnitch } from "./snitch.ts";
import { levelOf, type Chase, type Flyer } from "./state.ts";

/** The longest stun that the wire can carry. It outlasts a card by more than any prediction. */
const HELD = 255;
const AT_REST = { vx: 0, vy: 0 };
const FRESH = { ...AT_REST, boost: 0, stun: 0, immunity: 0, isImmune: false };

export function makeFlyer(): Flyer {
  return { x: 0, y: 0, ...FRESH };
}

/** It still needs its seekers, and to be lined up. */
export function makeChase(options: QuidditchOptions): Omit<Chase, "seekers"> {
  return {
    options,
    tick: 0,
    levelIndex: 0,
    phase: "countdown",
    goTick: 0,
    cardEndTick: 0,
    snitch: undefined,
    whim: 0,
    hunters: [],
  };
}

export function lineUp(chase: Chase, levelIndex: number): void {
  const { countdownTicks } = chase.options.tuning;
  chase.levelIndex = levelIndex;
  chase.phase = "countdown";
  chase.goTick = chase.tick + countdownTicks;
  chase.snitch = undefined;
  chase.whim = 0;
  const { starts, hunters } = levelOf(chase);
  chase.hunters = hunters.map(({ x, y }) => ({ x, y, vx: 0, vy: 0 }));
  for (const [side, seeker] of chase.seekers.entries()) {
    Object.assign(seeker, itemAt(starts, side), FRESH, { stun: countdownTicks });
  }
}

/** @param ticks since the snitch was let go */
export function moveBalls(chase: Chase, ticks: number): void {
  const { seekers, snitch, whim, hunters } = chase;
  const { tuning } = chase.options;
  const level = levelOf(chase);
  if (snitch) moveSnitch(snitch, { level, tuning, seekers, whim, ticks });
  moveHunters(hunters, seekers, level, tuning);
}

export function haltForCard(chase: Chase): void {
  const { seekers, snitch, hunters } = chase;
  chase.phase = "card";
  chase.cardEndTick = chase.tick + chase.options.tuning.cardTicks;
  for (const seeker of seekers) Object.assign(seeker, { stun: HELD, boost: 0, isImmune: false });
  for (const ball of snitch ? [snitch, ...hunters] : hunters) Object.assign(ball, AT_REST);
}

/** @returns whether there was another level to line up for */
export function leaveCard(chase: Chase): boolean {
  const hasMore = chase.levelIndex + 1 < chase.options.levels.length;
  if (hasMore) lineUp(chase, chase.levelIndex + 1);
  else {
    chase.phase = "over";
    for (const seeker of chase.seekers) seeker.stun = HELD;
  }
  return hasMore;
}
