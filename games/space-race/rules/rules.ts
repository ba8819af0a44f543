import { itemAt, placesOf, range, type Random, type Result, type Seat } from "#kit/rules";
import { FINISH, JUMPS, ORDINARY_BURN, START } from "./board.ts";
import type { Flight, SpaceRaceEvent } from "./events.ts";
import type { SpaceRaceView } from "./schema.ts";

export type SpaceRaceOptions = { fuel: number; singleStep: boolean };
export type SpaceRaceAction = { kind: "roll" };

export interface Rocket {
  square: number;
  fuel: number;
}

export interface Race {
  readonly options: SpaceRaceOptions;
  readonly rockets: Rocket[];
  round: number;
  /** The seats still to fly in this round, in order. Empty once the race is over. */
  toFly: Seat[];
}

export function setUp(seats: number, options: SpaceRaceOptions): Race {
  const rockets = range(seats).map(() => ({ square: START, fuel: options.fuel }));
  return { options, rockets, round: 1, toFly: range(seats) };
}

/** Without single steps, one press by any player plays the whole round. */
export function isOneForAll(race: Race): boolean {
  return !race.options.singleStep;
}

export function due(race: Race): Seat[] {
  if (isOver(race)) return [];
  return isOneForAll(race) ? range(race.rockets.length) : race.toFly.slice(0, 1);
}

export function apply(
  race: Race,
  _seat: Seat,
  _action: SpaceRaceAction,
  random: Random,
): SpaceRaceEvent[] {
  const flying = race.toFly.splice(0, isOneForAll(race) ? race.toFly.length : 1);
  const flights = flying.map((seat) => fly(race, seat, random));
  return race.toFly.length > 0 ? flights : [...flights, ...endRound(race)];
}

function fly(race: Race, seat: Seat, random: Random): Flight {
  const rocket = itemAt(race.rockets, seat);
  const dice: Flight["dice"] = [1 + random.below(6), 1 + random.below(6)];
  const from = rocket.square;
  const landed = Math.min(FINISH, from + dice[0] + dice[1]);
  land(rocket, landed);
  return { kind: "flight", seat, dice, from, landed, to: rocket.square, fuel: rocket.fuel };
}

export function land(rocket: Rocket, square: number): void {
  const jump = JUMPS.get(square);
  rocket.square = jump?.to ?? square;
  // A move always completes, even when it empties the tank.
  rocket.fuel = Math.max(0, rocket.fuel - (jump?.burn ?? ORDINARY_BURN));
}

function endRound(race: Race): SpaceRaceEvent[] {
  if (race.rockets.some(hasFinished)) return [];
  race.toFly = seatsWhere(race, (rocket) => rocket.fuel > 0);
  if (isOver(race)) return [];
  race.round += 1;
  return [{ kind: "round", round: race.round }];
}

export function result(race: Race): Result | undefined {
  if (!isOver(race)) return undefined;
  return { places: placesOf(race.rockets, isAhead), winners: seatsWhere(race, hasFinished) };
}

/** Everyone on the Finish wins alike. The rest rank by square, then fuel. */
function isAhead(rocket: Rocket, rival: Rocket): boolean {
  if (rocket.square !== rival.square) return rocket.square > rival.square;
  return !hasFinished(rocket) && rocket.fuel > rival.fuel;
}

export function view({ rockets, round, options }: Race): SpaceRaceView {
  return {
    rockets: rockets.map(({ square, fuel }) => ({ square, fuel })),
    round,
    fullTank: options.fuel,
    singleStep: options.singleStep,
  };
}

function isOver(race: Race): boolean {
  return race.toFly.length === 0;
}

function hasFinished(rocket: Rocket): boolean {
  return rocket.square === FINISH;
}

function seatsWhere(race: Race, holds: (rocket: Rocket) => boolean): Seat[] {
  return race.rockets.flatMap((rocket, seat) => (holds(rocket) ? [seat] : []));
}
