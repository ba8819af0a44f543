import {
  bump,
  distance,
  itemAt,
  NO_TIME,
  range,
  resultOf,
  type Input,
  type Random,
  type Result,
} from "#kit/rules";
import { moveMower } from "./driving.ts";
import type { MowerEvent } from "./events.ts";
import { dealBrands, lineUp } from "./grid.ts";
import { wallsNear } from "./ground.ts";
import { mow } from "./lawn.ts";
import type { MowerOptions } from "./options.ts";
import { passGate, rank, timeOut } from "./progress.ts";
import { circuitOf, isOut, type Match } from "./state.ts";

/** The longest hold that the wire can carry. Renewed every tick, it outlasts any prediction. */
const PARKED = 255;
/** Positions that changed any faster could not be read. */
const TICKS_BETWEEN_RANKINGS = 12;

export function setUp(seats: number, options: MowerOptions, random: Random): Match {
  const match: Match = {
    options,
    tick: 0,
    round: 0,
    phase: "countdown",
    goTick: 0,
    resumeTick: 0,
    crafts: [],
    racers: dealBrands(seats, options.brands, random).map((brand) => {
      const times = range(options.rounds).map(() => NO_TIME);
      return { brand, lap: 1, gate: 0, position: 0, isWrongWay: false, times };
    }),
    lawn: [],
  };
  lineUp(match, random);
  return match;
}

export function step(
  match: Match,
  inputs: readonly (readonly Input[])[],
  random: Random,
): MowerEvent[] {
  if (match.phase === "over") return [];
  const events: MowerEvent[] = match.tick === 0 ? [{ kind: "round", round: 1 }] : [];
  match.tick++;
  drive(match, inputs, events);

  if (match.phase === "racing") judge(match, events);
  else if (match.phase === "countdown" && match.tick === match.goTick) go(match, events);
  else if (match.phase === "standings" && match.tick === match.resumeTick) {
    moveOn(match, random, events);
  }
  for (const [seat, mower] of match.crafts.entries()) {
    if (!isOut(itemAt(match.racers, seat), match.round)) mower.hold = PARKED;
  }
  return events;
}

export function result({ phase, racers }: Match): Result | undefined {
  return phase === "over" ? resultOf(racers) : undefined;
}

/** All move before any cuts, so that no seat finds the grass shorter for coming later. */
function drive(match: Match, inputs: readonly (readonly Input[])[], events: MowerEvent[]): void {
  const { crafts, racers, lawn, round } = match;
  const { tuning } = match.options;
  const circuit = circuitOf(match);
  const starts = crafts.map(({ x, y }) => ({ x, y }));
  const impacts = crafts.map((mower, seat) =>
    moveMower(mower, inputs[seat] ?? [], lawn, circuit, tuning),
  );
  if (match.phase !== "racing") return;
  bumpMowers(match, impacts);
  crafts.forEach((mower, seat) => {
    if (!isOut(itemAt(racers, seat), round)) return;
    if (itemAt(impacts, seat) >= tuning.loudBumpSpeed) events.push({ kind: "bump", seat });
    mow(lawn, mower, tuning.bladeRadius);
    passGate(match, seat, itemAt(starts, seat), events);
  });
}

/** A mower that has finished is in nobody's way. */
function bumpMowers(match: Match, impacts: number[]): void {
  const { hull } = match.options.tuning;
  const circuit = circuitOf(match);
  match.crafts.forEach((one, seat) => {
    for (let rival = 0; rival < seat; rival++) {
      const other = itemAt(match.crafts, rival);
      if (one.hold > 0 || other.hold > 0 || distance(one, other) >= 2 * hull.radius) continue;
      const walls = new Set([...wallsNear(circuit, one), ...wallsNear(circuit, other)]);
      const closing = bump(one, other, hull, [...walls]);
      for (const hit of [seat, rival]) impacts[hit] = Math.max(itemAt(impacts, hit), closing);
    }
  });
}

function go(match: Match, events: MowerEvent[]): void {
  match.phase = "racing";
  events.push({ kind: "go" });
}

function judge(match: Match, events: MowerEvent[]): void {
  const { rounds, tuning } = match.options;
  timeOut(match, events);
  if (events.length > 0 || match.tick % TICKS_BETWEEN_RANKINGS === 0) rank(match);
  if (match.racers.some((racer) => isOut(racer, match.round))) return;
  match.phase = "standings";
  match.resumeTick =
    match.tick + (match.round < rounds ? tuning.standingsTicks : tuning.lastStandingsTicks);
}

function moveOn(match: Match, random: Random, events: MowerEvent[]): void {
  if (match.round < match.options.rounds) {
    lineUp(match, random);
    events.push({ kind: "round", round: match.round });
  } else match.phase = "over";
}
