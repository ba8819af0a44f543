import { firstsOf, inPhases, itemAt, range, refuse } from "#kit/rules";
import type { Phased, Random, Result, Seat } from "#kit/rules";
import type { MutinyEvent } from "./events.ts";
import { cupPlaces, isHome, onTheGrid, pointsOf, type Racer } from "./racer.ts";
import { reveal } from "./reveal.ts";
import { resolve, type Aim, type Hand } from "./volley.ts";

/** A race that nobody can finish is flagged off. */
export const LAST_ROUND = 12;
const DICE = 3;

export type MutinyOptions = { races: number; bots: string };
export type Fire = { kind: "fire" } & Aim;

export interface Cup extends Phased<"aim" | "standings" | "over"> {
  readonly races: number;
  race: number;
  round: number;
  /** These go by seat. */
  racers: Racer[];
  hands: Hand[];
}

export type CupView = Omit<Cup, "hands" | "phasesEnded">;

export function setUp(seats: number, { races }: MutinyOptions, random: Random): Cup {
  const racers = range(seats).map(() => onTheGrid(0));
  const hands = roll(seats, random);
  return { phase: "aim", phasesEnded: 0, races, race: 1, round: 1, racers, hands };
}

export const phases = inPhases<Cup, Fire, MutinyEvent>({
  aim: {
    seconds: 20,
    due: ({ hands }) => hands.flatMap(({ aim }, seat) => (aim ? [] : [seat])),
    apply({ hands }, seat, { die, target }) {
      if (target === seat || target >= hands.length) return refuse({ code: "illegal-action" });
      itemAt(hands, seat).aim = { die, target };
      return [];
    },
    end(cup, random) {
      const moves = resolve(cup.racers, cup.hands);
      for (const { seat, to, fuel, place } of moves) {
        Object.assign(itemAt(cup.racers, seat), { square: to, fuel, place });
      }
      return [...reveal(moves), isRaceOver(cup) ? endRace(cup) : startRound(cup, random)];
    },
  },
  standings: { seconds: 4, end: (cup, random) => [startRace(cup, random)] },
});

/** How many must be home for a race to end: a third of the field. */
export function homeNeeded(seats: number): number {
  return Math.ceil(seats / 3);
}

function isRaceOver({ racers, round }: Cup): boolean {
  return round === LAST_ROUND || racers.filter(isHome).length >= homeNeeded(racers.length);
}

function startRound(cup: Cup, random: Random): MutinyEvent {
  cup.round += 1;
  cup.hands = roll(cup.racers.length, random);
  return { kind: "round", round: cup.round };
}

function endRace(cup: Cup): MutinyEvent {
  cup.phase = cup.race < cup.races ? "standings" : "over";
  return { kind: "standings", race: cup.race, racers: view(cup).racers };
}

function startRace(cup: Cup, random: Random): MutinyEvent {
  cup.phase = "aim";
  cup.race += 1;
  cup.round = 1;
  cup.racers = cup.racers.map((racer) => onTheGrid(pointsOf(racer)));
  cup.hands = roll(cup.racers.length, random);
  return { kind: "race", race: cup.race };
}

function roll(seats: number, random: Random): Hand[] {
  return range(seats).map(() => ({ dice: range(DICE).map(() => 1 + random.below(6)), aim: null }));
}

export function view({ phase, races, race, round, racers }: Cup): CupView {
  return { phase, races, race, round, racers: racers.map((racer) => ({ ...racer })) };
}

export function secret({ phase, hands }: Cup, seat: Seat): Hand | undefined {
  return phase === "aim" ? { ...itemAt(hands, seat) } : undefined;
}

export function result({ phase, racers }: Cup): Result | undefined {
  if (phase !== "over") return undefined;
  const places = cupPlaces(racers);
  return { places, winners: firstsOf(places) };
}
