import { bump, directionTo, distance, itemAt, slide, teamOf, type Body } from "#kit/rules";
import { wallsNear } from "../../rules/ground.ts";
import type { TurfEvent } from "./events.ts";
import { isTurned, yardOf, type Match } from "./state.ts";

type Pair = [mower: number, other: number];

/** Every collision is judged from how things stood before any of them, so seats have no order. */
export function collide(match: Match, events: TurfEvent[]): void {
  const { crafts, options } = match;
  const { hull, turnedTicks } = options.tuning;
  const pairs = touching(crafts, 2 * hull.radius);
  if (pairs.length === 0) return;

  const rams = pairs.filter((pair) => isRam(match, pair));
  const knocks = pairs.map(([mower, other]) => {
    const before = itemAt(crafts, mower);
    const after = { ...before };
    bump(after, { ...itemAt(crafts, other) }, hull, []);
    const shove = { x: after.x - before.x, y: after.y - before.y };
    return { mower, ...shove, vx: after.vx - before.vx, vy: after.vy - before.vy };
  });
  crafts.forEach((craft, mower) => {
    const shove = { x: 0, y: 0 };
    for (const knock of knocks.filter((it) => it.mower === mower)) {
      shove.x += knock.x;
      shove.y += knock.y;
      craft.vx += knock.vx;
      craft.vy += knock.vy;
    }
    slide(craft, shove, hull, wallsNear(yardOf(options, match.round), craft));
  });
  for (const [mower, victim] of rams) {
    const turned = { ...itemAt(match.mowers, victim), turnedUntil: match.tick + turnedTicks };
    match.mowers = match.mowers.with(victim, turned);
    events.push({ kind: "ram", mower, victim });
  }
}

/** Each pair comes both ways round. */
function touching(crafts: readonly Body[], reach: number): Pair[] {
  const pairs: Pair[] = [];
  crafts.forEach((craft, mower) => {
    for (let other = 0; other < mower; other++) {
      const apart = distance(craft, itemAt(crafts, other));
      if (apart > 0 && apart < reach) pairs.push([mower, other], [other, mower]);
    }
  });
  return pairs;
}

/** Head on, neither has rammed the other. Whoever is turned can neither ram nor be rammed. */
function isRam(match: Match, [mower, victim]: Pair): boolean {
  if (teamOf(mower) === teamOf(victim)) return false;
  if (isTurned(match, mower) || isTurned(match, victim)) return false;
  const [one, other] = [itemAt(match.crafts, mower), itemAt(match.crafts, victim)];
  const { x, y } = directionTo(one, other);
  const oncoming = Math.max(0, -(other.vx * x + other.vy * y));
  return one.vx * x + one.vy * y - oncoming >= match.options.tuning.ramSpeed;
}
