import { itemAt, TICKS_PER_SECOND, type Point, type Seat } from "#kit/rules";
import { courseOf, crossing, locate } from "./course.ts";
import type { MowerEvent } from "./events.ts";
import { circuitOf, isOut, timeOf, type Match, type Racer } from "./state.ts";

/** A gate and the line are rounded apart, so a mower can measure as just past one that it is not. */
const SLACK = 0.1;

/** The race's clock, when this share of the present tick has gone. */
function clockOf({ tick, goTick }: Match, share = 1): number {
  return Math.round(((tick - 1 + share - goTick) * 1000) / TICKS_PER_SECOND);
}

/** Only the next gate counts, so neither a shortcut nor a lap driven backwards gains anything. */
export function passGate(match: Match, seat: Seat, from: Point, events: MowerEvent[]): void {
  const racer = itemAt(match.racers, seat);
  const { gates } = circuitOf(match);
  const { laps } = match.options.tuning;
  const share = crossing(itemAt(gates, racer.gate), from, itemAt(match.crafts, seat));
  if (share === undefined) return;
  racer.gate = (racer.gate + 1) % gates.length;
  if (racer.gate > 0) return;
  if (racer.lap < laps) {
    racer.lap++;
    if (racer.lap === laps) events.push({ kind: "last-lap", seat });
  } else {
    const ms = clockOf(match, share);
    racer.times[match.round - 1] = ms;
    events.push({ kind: "finish", seat, ms });
  }
}

/** Once the round has closed, those still out get its closing time and a penalty. */
export function timeOut(match: Match, events: MowerEvent[]): void {
  const { racers, round, crafts } = match;
  const { graceMs, roundMs, penaltyMs } = match.options.tuning;
  let first = Infinity;
  for (const racer of racers) {
    if (!isOut(racer, round)) first = Math.min(first, timeOf(racer, round));
  }
  const closing = first === Infinity ? roundMs : first + graceMs;
  if (clockOf(match) < closing) return;
  for (const [seat, racer] of racers.entries()) {
    if (!isOut(racer, round)) continue;
    const { along } = locate(courseOf(circuitOf(match)), itemAt(crafts, seat));
    const ms = closing + Math.ceil(distanceLeft(match, racer, along) * penaltyMs);
    racer.times[round - 1] = ms;
    events.push({ kind: "timed-out", seat, ms });
  }
}

/** Finishers by their times, then the others by the distance left. Also sees who has turned back. */
export function rank(match: Match): void {
  const course = courseOf(circuitOf(match));
  const marks = match.racers.map((racer, seat) => {
    const mower = itemAt(match.crafts, seat);
    const { along, way } = locate(course, mower);
    const isRacing = isOut(racer, match.round);
    const isFacingBack = mower.hx * way.x + mower.hy * way.y < 0;
    const backwards = -(mower.vx * way.x + mower.vy * way.y);
    const isGoingBack = racer.isWrongWay || backwards > match.options.tuning.wrongWaySpeed;
    racer.isWrongWay = isRacing && isFacingBack && isGoingBack;
    const left = isRacing ? distanceLeft(match, racer, along) : -1;
    return { racer, left, time: timeOf(racer, match.round) };
  });
  for (const { racer, left, time } of marks) {
    const ahead = marks.filter((it) => it.left < left || (it.left === left && it.time < time));
    racer.position = ahead.length + 1;
  }
}

/** Along the course to the next gate, and from there to the finish. */
function distanceLeft(match: Match, { lap, gate }: Racer, along: number): number {
  const { length, gates } = courseOf(circuitOf(match));
  const next = itemAt(gates, gate);
  const toGate = along > next + SLACK ? next + length - along : Math.max(0, next - along);
  return toGate + length - next + (match.options.tuning.laps - lap) * length;
}
