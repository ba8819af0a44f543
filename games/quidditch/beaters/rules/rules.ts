import { itemAt, range, sum, teamResult, TEAMS } from "#kit/rules";
import type { Input, Random, Result } from "#kit/rules";
import { haltForCard, leaveCard, lineUp, moveBalls } from "../../rules/chase.ts";
import { makeChase, makeFlyer } from "../../rules/chase.ts";
import { bumpSeekers, catcherOf, meetBludgers } from "../../rules/contacts.ts";
import { moveSeeker } from "../../rules/flight.ts";
import { releaseSnitch, releaseSnitchAt } from "../../rules/snitch.ts";
import { levelOf } from "../../rules/state.ts";
import { landBludgers, swing } from "./beating.ts";
import type { BeatersEvent } from "./events.ts";
import type { BeatersOptions } from "./options.ts";
import { choosePerch } from "./perches.ts";
import { playersFor, seekersOn } from "./sides.ts";
import type { Match } from "./state.ts";

const EMPTY_HANDED = { x: 0, y: 0, landTick: 0, readyTick: 0 };

export function setUp(seats: number, options: BeatersOptions): Match {
  const match: Match = {
    seats,
    ...makeChase(options),
    options,
    seekers: TEAMS.map(makeFlyer),
    steerers: [],
    upNext: [],
    releaseTick: 0,
    sides: TEAMS.map(() => ({ score: 0, struckBy: 0, struckTick: 0, caughtTick: 0 })),
    players: range(playersFor(seats)).map(() => {
      return { catches: 0, hits: 0, ownGoals: 0, ...EMPTY_HANDED };
    }),
    cards: [],
  };
  lineUp(match, 0);
  pickSeekers(match);
  return match;
}

export function step(
  match: Match,
  inputs: readonly (readonly Input[])[],
  random: Random,
): BeatersEvent[] {
  if (match.phase === "over") return [];
  const events = match.tick === 0 ? [announce(match)] : [];
  swing(match, inputs, random);
  match.tick++;
  match.steerers.forEach((seat, team) => {
    const seeker = itemAt(match.seekers, team);
    moveSeeker(seeker, inputs[seat] ?? [], levelOf(match), match.options.tuning);
  });

  if (match.phase === "flying") play(match, random, events);
  else if (match.phase === "countdown" && match.tick === match.goTick) go(match, random, events);
  else if (match.phase === "card" && match.tick === match.cardEndTick) moveOn(match, events);
  return events;
}

export function result(match: Match): Result | undefined {
  return match.phase === "over" ? teamResult(match.seats, scoresOf(match)) : undefined;
}

function scoresOf({ sides }: Match): number[] {
  return sides.map(({ score }) => score);
}

function pickSeekers(match: Match): void {
  const { levelIndex, seats, options } = match;
  match.steerers = seekersOn(levelIndex, seats);
  match.upNext = levelIndex + 1 < options.levels.length ? seekersOn(levelIndex + 1, seats) : [];
}

function announce(match: Match): BeatersEvent {
  return { kind: "level", level: levelOf(match).number, seekers: match.steerers.slice() };
}

function go(match: Match, random: Random, events: BeatersEvent[]): void {
  Object.assign(match, releaseSnitch(levelOf(match), random));
  match.releaseTick = match.tick;
  match.phase = "flying";
  events.push({ kind: "go" });
}

function play(match: Match, random: Random, events: BeatersEvent[]): void {
  if (bumpSeekers(match)) events.push({ kind: "bump" });
  moveBalls(match, match.tick - match.releaseTick);
  match.steerers.forEach((seat, team) => {
    if (meetBludgers(itemAt(match.seekers, team), match)) events.push({ kind: "hit", seat });
  });
  landBludgers(match, events);
  followSnitch(match, random, events);
  if (match.tick - match.goTick >= match.options.tuning.levelTicks) endLevel(match, events);
}

function followSnitch(match: Match, random: Random, events: BeatersEvent[]): void {
  const { tick, releaseTick, seekers, snitch } = match;
  const { tuning } = match.options;
  const level = levelOf(match);
  const team = catcherOf(match, random);
  if (team !== undefined) {
    const [side, seat] = [itemAt(match.sides, team), itemAt(match.steerers, team)];
    side.score += tuning.catchPoints;
    side.caughtTick = tick;
    itemAt(match.players, seat).catches++;
    match.snitch = undefined;
    match.releaseTick = tick + tuning.releaseTicks;
    events.push({ kind: "catch", seat });
  } else if (tick === releaseTick) {
    const perch = choosePerch(level, seekers, tuning, random);
    Object.assign(match, releaseSnitchAt(perch, level, random));
    events.push({ kind: "release" });
  } else if (snitch && level.snitch !== "still" && tick - releaseTick === tuning.tiredAfterTicks) {
    events.push({ kind: "tired" });
  }
}

function endLevel(match: Match, events: BeatersEvent[]): void {
  const { cards, players } = match;
  const scores = scoresOf(match);
  const before = (team: number): number => sum(cards.map(({ points }) => itemAt(points, team)));
  const points = scores.map((score, team) => score - before(team));
  cards.push({ level: levelOf(match).number, points });
  for (const player of players) Object.assign(player, EMPTY_HANDED);
  haltForCard(match);
  events.push({ kind: "time-up", scores });
}

function moveOn(match: Match, events: BeatersEvent[]): void {
  if (!leaveCard(match)) return;
  pickSeekers(match);
  events.push(announce(match));
}
