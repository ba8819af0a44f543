import {
  firstsOf,
  itemAt,
  placesOf,
  range,
  sum,
  type Input,
  type Random,
  type Result,
  type Seat,
} from "#kit/rules";
import { haltForCard, leaveCard, lineUp, makeChase, makeFlyer, moveBalls } from "./chase.ts";
import { bumpSeekers, catcherOf, meetBludgers } from "./contacts.ts";
import type { QuidditchEvent } from "./events.ts";
import { moveSeeker } from "./flight.ts";
import type { QuidditchOptions } from "./options.ts";
import { releaseSnitch } from "./snitch.ts";
import { levelOf, movePointsOf, movesOf, type Match } from "./state.ts";

export const NOBODY = -1;

export function setUp(seats: number, options: QuidditchOptions): Match {
  const match: Match = {
    seekers: range(seats).map(() => ({ flown: 0, catchPoints: 0, banked: 0, ...makeFlyer() })),
    cards: [],
    ...makeChase(options),
  };
  lineUp(match, 0);
  return match;
}

export function step(
  match: Match,
  inputs: readonly (readonly Input[])[],
  random: Random,
): QuidditchEvent[] {
  if (match.phase === "over") return [];
  const level = levelOf(match);
  const events: QuidditchEvent[] = match.tick === 0 ? [{ kind: "level", level: level.number }] : [];
  match.tick++;
  match.seekers.forEach((seeker, seat) => {
    const flown = moveSeeker(seeker, inputs[seat] ?? [], level, match.options.tuning);
    if (match.phase === "flying") seeker.flown += flown;
  });

  if (match.phase === "flying") play(match, random, events);
  else if (match.phase === "countdown" && match.tick === match.goTick) go(match, random, events);
  else if (match.phase === "card" && match.tick === match.cardEndTick) moveOn(match, events);
  return events;
}

/** The higher score wins, then the fewer moves, else both. With no catch at all, nobody. */
export function result({ phase, seekers, cards }: Match): Result | undefined {
  if (phase !== "over") return undefined;
  const totals = seekers.map(({ catchPoints, banked }, seat) => ({
    score: catchPoints + banked,
    moves: sum(cards.map(({ moves }) => itemAt(moves, seat))),
  }));
  if (cards.every(({ catcher }) => catcher === NOBODY)) {
    return { places: totals.map(() => 1), winners: [] };
  }
  const places = placesOf(totals, (one, other) =>
    one.score === other.score ? one.moves < other.moves : one.score > other.score,
  );
  return { places, winners: firstsOf(places) };
}

function go(match: Match, random: Random, events: QuidditchEvent[]): void {
  Object.assign(match, releaseSnitch(levelOf(match), random));
  match.phase = "flying";
  events.push({ kind: "go" });
}

function play(match: Match, random: Random, events: QuidditchEvent[]): void {
  const { seekers } = match;
  const { tuning } = match.options;
  const level = levelOf(match);
  const ticks = match.tick - match.goTick;
  if (bumpSeekers(match)) events.push({ kind: "bump" });
  moveBalls(match, ticks);
  seekers.forEach((seeker, seat) => {
    if (meetBludgers(seeker, match)) events.push({ kind: "hit", seat });
  });

  const catcher = catcherOf(match, random);
  if (catcher !== undefined) {
    const seeker = itemAt(seekers, catcher);
    const banked = movePointsOf(seeker, tuning);
    seeker.catchPoints += tuning.catchPoints;
    seeker.banked += banked;
    events.push({ kind: "catch", seat: catcher, ticks, banked });
    showCard(match, catcher, tuning.catchPoints + banked);
  } else if (ticks >= tuning.levelTicks) {
    events.push({ kind: "time-up" });
    showCard(match, NOBODY, 0);
  } else if (ticks === tuning.tiredAfterTicks && level.snitch !== "still") {
    events.push({ kind: "tired" });
  }
}

function showCard(match: Match, catcher: Seat, points: number): void {
  const { seekers, tick } = match;
  match.cards.push({
    level: levelOf(match).number,
    catcher,
    ticks: tick - match.goTick,
    moves: seekers.map(movesOf),
    points: seekers.map((_, seat) => (seat === catcher ? points : 0)),
  });
  haltForCard(match);
}

function moveOn(match: Match, events: QuidditchEvent[]): void {
  if (!leaveCard(match)) return;
  for (const seeker of match.seekers) seeker.flown = 0;
  events.push({ kind: "level", level: levelOf(match).number });
}
