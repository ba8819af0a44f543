import {
  itemAt,
  range,
  teamOf,
  teamResult,
  TICKS_PER_SECOND,
  type Input,
  type Random,
  type Result,
} from "#kit/rules";
import { GARDEN } from "../../rules/circuit.ts";
import { freshMind, think } from "./bot.ts";
import { moveMower } from "./driving.ts";
import type { TurfEvent } from "./events.ts";
import { cutLine, growLawn, LONG, ownerAt, sharesOf } from "./lawn.ts";
import type { TurfOptions } from "./options.ts";
import { dropPrize, takePrizes } from "./prizes.ts";
import { collide } from "./ramming.ts";
import type { Phase, TurfCraft } from "./schema.ts";
import { isGiant, isTurned, mowsFor, totalsOf, view, yardOf, type Match } from "./state.ts";
import { radiiOf, TICKS_PER_LINE, writeLine, type Mark } from "./swaths.ts";
import { opposite } from "./yards.ts";

/** A mower is a metre long. */
const CELL = 0.5;
/** From a team's own end of the garden. */
const START_LINE = 3.5;
/** The longest hold that the wire can carry. Renewed every tick, it outlasts any prediction. */
const PARKED = 255;

export function setUp(seats: number, options: TurfOptions): Match {
  const mowers = range(seats + (seats % 2)).map(() => ({ turnedUntil: 0, giantUntil: 0, won: 0 }));
  const robot = seats % 2 === 1 ? freshMind() : undefined;
  const start = { options, seats, robot, mowers, verdicts: [], tick: 0 };
  return Object.assign(start, lineUp(start, 1));
}

export function step(
  match: Match,
  inputs: readonly (readonly Input[])[],
  random: Random,
): TurfEvent[] {
  if (match.phase === "over") return [];
  const { options, seats, robot } = match;
  const events: TurfEvent[] = match.tick === 0 ? [{ kind: "round", round: 1 }] : [];
  const robots = robot ? [think(robot, view(match), seats, options, random)] : [];
  const yard = yardOf(options, match.round);
  match.tick++;
  match.crafts.forEach((craft, mower) =>
    moveMower(craft, mower < seats ? (inputs[mower] ?? []) : robots, yard, options.tuning),
  );
  if (match.phase === "mowing") play(match, random, events);
  if (match.tick >= match.endTick) endPhase(match, events);
  for (const craft of match.crafts) craft.hold = holdOf(match);
  return events;
}

export function result(match: Match): Result | undefined {
  if (match.phase !== "over") return undefined;
  return teamResult(match.seats, totalsOf(match, match.options));
}

type Lasting = Pick<Match, "options" | "seats" | "robot" | "mowers" | "verdicts" | "tick">;

/** A round's countdown, on a lawn that nobody has cut. */
function lineUp({ options, mowers, tick }: Lasting, round: number): Omit<Match, keyof Lasting> {
  const { tuning } = options;
  const endTick = tick + tuning.countdownTicks;
  const hold = Math.min(PARKED, tuning.countdownTicks);
  const crafts = mowers.map((_, mower): TurfCraft => {
    const lane = (Math.floor(mower / 2) + 0.5) / (mowers.length / 2);
    const spot = { x: START_LINE, y: GARDEN.height * lane };
    const [{ x, y }, hx] = teamOf(mower) === 0 ? [spot, 1] : [opposite(spot), -1];
    return { x, y, hx, hy: 0, vx: 0, vy: 0, hold, inLongGrass: 1 };
  });
  return {
    round,
    phase: "countdown",
    endTick,
    crafts,
    prizes: [],
    nextPrizeTick: endTick + tuning.prizeTicks,
    shares: [0, 0],
    swaths: [],
    lawn: growLawn(yardOf(options, round), radiiOf(tuning, mowers.length), CELL),
    gains: mowers.map(() => 0),
  };
}

function holdOf({ phase, tick, endTick }: Match): number {
  if (phase === "mowing") return 0;
  return phase === "countdown" ? Math.min(PARKED, endTick - tick) : PARKED;
}

function play(match: Match, random: Random, events: TurfEvent[]): void {
  const { hurryTicks } = match.options.tuning;
  const ticksLeft = match.endTick - match.tick;
  collide(match, events);
  if (ticksLeft % TICKS_PER_LINE === 0) mow(match, takePrizes(match, events));
  if (ticksLeft === hurryTicks) {
    match.nextPrizeTick = match.tick;
    events.push({ kind: "hurry" });
  }
  dropPrize(match, random);
}

function mow(match: Match, bursts: readonly number[]): void {
  const { crafts, lawn, gains } = match;
  const marks = crafts.map(({ x, y }, mower): Mark => {
    const blade = isGiant(match, mower) ? "giant" : "plain";
    return { x, y, team: mowsFor(match, mower), cut: bursts.includes(mower) ? "burst" : blade };
  });
  const line = writeLine(marks);
  cutLine(lawn, line).forEach((cells, mower) => {
    if (!isTurned(match, mower)) gains[mower] = itemAt(gains, mower) + cells;
  });
  match.swaths = match.swaths.concat(line);
  match.shares = sharesOf(lawn);
  crafts.forEach((craft, mower) => {
    const reach = lawn.radii[itemAt(marks, mower).cut] + match.options.tuning.feelAhead;
    const ahead = ownerAt(lawn, craft.x + craft.hx * reach, craft.y + craft.hy * reach);
    craft.inLongGrass = ahead === LONG ? 1 : 0;
  });
}

function endPhase(match: Match, events: TurfEvent[]): void {
  const { seconds, yards, tuning } = match.options;
  const begin = (phase: Phase, ticks: number, event: TurfEvent): void => {
    match.phase = phase;
    match.endTick = match.tick + ticks;
    events.push(event);
  };
  if (match.phase === "countdown") {
    begin("mowing", seconds * TICKS_PER_SECOND, { kind: "go" });
    mow(match, []);
  } else if (match.phase === "mowing") {
    begin("measuring", tuning.measuringTicks, { kind: "time" });
    match.prizes = [];
    match.mowers = match.mowers.map(({ won }) => ({ turnedUntil: 0, giantUntil: 0, won }));
  } else if (match.phase === "measuring") {
    begin("verdict", tuning.verdictTicks, { kind: "verdict", ...judge(match) });
  } else if (match.round < yards.length) {
    Object.assign(match, lineUp(match, match.round + 1));
    events.push({ kind: "round", round: match.round });
  } else match.phase = "over";
}

function judge(match: Match): Match["verdicts"][number] {
  const areas = match.gains.map((cells) => Math.round(cells * CELL * CELL));
  const most = Math.max(...areas);
  const best = range(areas.length).filter((mower) => areas[mower] === most);
  const verdict = { shares: match.shares, best, most };
  match.verdicts = [...match.verdicts, verdict];
  match.mowers = match.mowers.map((it, mower) => ({ ...it, won: it.won + itemAt(areas, mower) }));
  return verdict;
}
