/** A feat's path, and somebody's attempt to beat it. */
import type { Feat } from "../kit/awards.ts";
import { steerersIn, type LiveView, type Seat } from "../kit/contract.ts";
import { between, type Body } from "../kit/live/geometry.ts";
import type { GhostRace } from "../kit/live/ghost-race.ts";
import { itemAt } from "../lists.ts";
import type { Replay } from "./replay.ts";

/** Gives the craft at each tick of a feat. It goes a tick at a time, so that frames can come between. */
export function* tracePath(
  replay: Replay,
  { who, from, to }: Pick<Feat, "who" | "from" | "to">,
): Generator<void, Body[]> {
  const path: Body[] = [];
  for (let tick = 0; tick <= to; tick++) {
    replay.seek(tick);
    if (tick >= from) {
      const view = replay.match.view as LiveView;
      path.push(itemAt(view.crafts, steerersIn(view).indexOf(who)));
    }
    yield;
  }
  return path;
}

/** It stands still at either end. */
export function craftAlong(path: readonly Body[], ticks: number): Body {
  const last = path.length - 1;
  const at = Math.max(0, Math.min(last, ticks));
  const craft = itemAt(path, Math.floor(at));
  if (at === 0 || at === last) return { ...craft, vx: 0, vy: 0 };
  return { ...craft, ...between(craft, itemAt(path, Math.ceil(at)), at % 1) };
}

/** In ticks. One that was under way when the page opened has no `start`. */
export interface Attempt {
  course: string;
  start?: number;
  end?: number;
}

/** Gives the same attempt while nothing about it changes. */
export function followAttempt(
  attempt: Attempt,
  [before, after]: readonly [LiveView, LiveView],
  { race, seat, options }: { race: GhostRace; seat: Seat; options: unknown },
): Attempt {
  const course = race.courseOf(after, options);
  if (course !== attempt.course) return { course };
  const start = race.startBetween(before, after, seat, options);
  if (start !== undefined) return { course, start };
  const end = race.endBetween(before, after, seat, options);
  return end === undefined ? attempt : { ...attempt, end };
}

/** By how many ticks the ghost was beaten, or below 0 was not. A page can be out by one, so one is 0. */
export function leadOver(path: readonly Body[], { start, end }: Attempt): number | undefined {
  if (start === undefined || end === undefined) return undefined;
  const lead = path.length - 1 - (end - start);
  return Math.abs(lead) > 1 ? lead : 0;
}
