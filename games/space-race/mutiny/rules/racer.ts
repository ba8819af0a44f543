/** One rocket: where a round takes it, and what it scores. */
import { itemAt, placesOf, sum } from "#kit/rules";
import { FINISH, START } from "../../rules/board.ts";
import { land, type Rocket } from "../../rules/rules.ts";

export const FULL_TANK = 30;
/** For the first rockets home. */
const BONUSES = [20, 15, 10, 5];

export interface Racer extends Rocket {
  /** Its place at the Finish, or 0 while it is on its way. */
  place: number;
  /** The points of the races before this one. */
  banked: number;
}

export interface Course {
  /** Where its own dice led. It may lie past the Finish, which leaves room for a knock. */
  flown: number;
  /** Where it came down after any knock, and where a hole there led on to. */
  landed: number;
  to: number;
  fuel: number;
}

export function onTheGrid(banked: number): Racer {
  return { square: START, fuel: FULL_TANK, place: 0, banked };
}

export function isHome({ square }: Rocket): boolean {
  return square === FINISH;
}

export function isDry(rocket: Rocket): boolean {
  return rocket.fuel === 0 && !isHome(rocket);
}

/** The two dice that are left once one has been fired. */
export function thrustOf(dice: readonly number[], fired: number): number {
  return sum(dice) - itemAt(dice, fired);
}

/** A dry rocket does not fly. Its dice go into the tank. */
export function courseOf(rocket: Rocket, thrust: number, knock: number): Course {
  const { square, fuel } = rocket;
  if (isHome(rocket)) return { flown: square, landed: square, to: square, fuel };

  const [flown, refill] = isDry(rocket) ? [square, thrust] : [square + thrust, 0];
  const landed = Math.max(START, Math.min(FINISH, flown - knock));
  const after = { square, fuel };
  land(after, landed);
  return { flown, landed, to: after.square, fuel: after.fuel + refill };
}

export function bonusFor(place: number): number {
  return BONUSES[place - 1] ?? 0;
}

/** In this race, as it stands. */
export function scoreOf({ square, place }: Racer): number {
  return square + bonusFor(place);
}

export function pointsOf(racer: Racer): number {
  return racer.banked + scoreOf(racer);
}

export function racePlaces(racers: readonly Racer[]): number[] {
  return placesOf(racers, (one, other) => scoreOf(one) > scoreOf(other));
}

/** A tie goes to the better last race, and then to the fuller tank. */
export function cupPlaces(racers: readonly Racer[]): number[] {
  const lead = (one: Racer, other: Racer): number =>
    pointsOf(one) - pointsOf(other) || scoreOf(one) - scoreOf(other) || one.fuel - other.fuel;
  return placesOf(racers, (one, other) => lead(one, other) > 0);
}
