import { distance, itemAt, lengthOf, TICK, type Paths, type Point } from "#kit/rules";
import { patrolAt } from "./bludgers.ts";
import type { QuidditchOptions } from "./options.ts";
import type { ChaseView, SeekerView } from "./schema.ts";

interface Plan {
  readonly heading: Point;
  readonly throttle: number;
  readonly boost: boolean;
}

/** A place not to be within `reach` of, so many ticks from now. */
export interface Danger extends Point {
  readonly reach: number;
  readonly ticks: number;
}

interface Outlook {
  readonly seeker: SeekerView;
  readonly view: ChaseView;
  readonly options: QuidditchOptions;
  readonly dangers: readonly Danger[];
}

/** The ticks ahead at which a plan is checked against the bludgers. */
const GLANCES = [5, 10, 15, 20, 26];
const MARGIN = 0.15;
/** Ways to turn, as so far ahead and so far sideways, the gentlest first. */
// prettier-ignore
const SWERVES = [[3, 1], [1, 1], [1, 3], [-1, 2]] as const;

/** The plan if it is safe, or else the gentlest swerve that is, or a halt, or the plan anyway. */
export function dodge(plan: Plan, outlook: Outlook & { paths: Paths }): Plan {
  const { seeker, paths } = outlook;
  if (isSafe(plan, outlook)) return plan;
  // Outwards first, so that a bot flies either side of the pitch alike.
  const side = seeker.x < 0 ? 1 : -1;
  for (const [ahead, sideways] of SWERVES) {
    for (const sign of [side, -side]) {
      const heading = turned(plan.heading, ahead, sign * sideways);
      const swerve = { heading, throttle: plan.throttle, boost: false };
      const end = { x: seeker.x + heading.x * 1.5, y: seeker.y + heading.y * 1.5 };
      if (paths.isClear(seeker, end) && isSafe(swerve, outlook)) return swerve;
    }
  }
  const halt = { heading: plan.heading, throttle: 0, boost: false };
  return isSafe(halt, outlook) ? halt : plan;
}

export function turned({ x, y }: Point, ahead: number, sideways: number): Point {
  const length = lengthOf(ahead, sideways);
  return { x: (x * ahead - y * sideways) / length, y: (y * ahead + x * sideways) / length };
}

export function isSafe(plan: Plan, outlook: Outlook): boolean {
  const { view, options, dangers } = outlook;
  const { tuning } = options;
  const { patrols } = itemAt(options.levels, view.levelIndex);
  const reach = tuning.seekerRadius + tuning.bludgerRadius + MARGIN;
  const isClearAfter = (ticks: number): boolean => {
    const there = placeAfter(ticks, plan, outlook);
    const isClearOf = (bludger: Point): boolean => distance(there, bludger) > reach;
    return (
      patrols.every((patrol) => isClearOf(patrolAt(patrol, view.tick - view.goTick + ticks))) &&
      view.hunters.every(({ x, y, vx, vy }) =>
        isClearOf({ x: x + vx * ticks * TICK, y: y + vy * ticks * TICK }),
      )
    );
  };
  return (
    GLANCES.every(isClearAfter) &&
    dangers.every((it) => distance(placeAfter(it.ticks, plan, outlook), it) > it.reach + MARGIN)
  );
}

function placeAfter(ticks: number, plan: Plan, { seeker, options: { tuning } }: Outlook): Point {
  const { heading, throttle, boost } = plan;
  const speed = boost ? tuning.boostSpeed : tuning.topSpeed * throttle;
  // Roughly how long the old velocity lingers.
  const drift = (ticks * TICK) / (1 + ticks * tuning.steerGrip);
  const run = (ticks * TICK - drift) * speed;
  return {
    x: seeker.x + seeker.vx * drift + heading.x * run,
    y: seeker.y + seeker.vy * drift + heading.y * run,
  };
}
