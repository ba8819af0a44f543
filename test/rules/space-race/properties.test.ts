import assert from "node:assert/strict";
import fc from "fast-check";
import type { SpaceRaceEvent } from "../../../games/space-race/rules/events.ts";
import spaceRace from "../../../games/space-race/rules/index.ts";
import { itemAt, range, sum } from "../../../shared/lists.ts";
import { accepted } from "../../support/outcomes.ts";
import { randomFrom, SEEDED } from "../seeded.ts";
import { afterRoll, type Rocket } from "./rule-book.ts";

interface Setup {
  seats: number;
  fuel: number;
  singleStep: boolean;
  seed: string;
}

const setups = fc.record<Setup>({
  seats: fc.integer({ min: 2, max: 6 }),
  fuel: fc.integer({ min: 5, max: 200 }),
  singleStep: fc.boolean(),
  seed: fc.string(),
});

function play({ seats, seed, ...options }: Setup) {
  const random = randomFrom(seed);
  const race = spaceRace.setUp(seats, options, random);
  const events: SpaceRaceEvent[] = [];
  const views = [spaceRace.view(race)];
  while (!spaceRace.result(race)) {
    const seat = itemAt(spaceRace.due(race), 0);
    const action = spaceRace.safeAction(spaceRace.view(race), seat);
    events.push(...accepted(spaceRace.apply(race, seat, action, random)));
    views.push(spaceRace.view(race));
    assert.ok(race.round <= Math.ceil(options.fuel / 2), "the race outlasted its fuel");
  }
  return { events, views, end: spaceRace.view(race), result: spaceRace.result(race) };
}

const forAnyRace = (check: (setup: Setup) => void) => fc.assert(fc.property(setups, check), SEEDED);
const hasFinished = ({ square }: Rocket) => square === 55;

describe("Any Space Race", () => {
  it("goes as the rule book says, flight by flight, and stops when it says", () => {
    forAnyRace((setup) => {
      const { events, end } = play(setup);
      const flights = events.filter((event) => event.kind === "flight");
      const rockets = range(setup.seats).map(() => ({ square: 0, fuel: setup.fuel }));
      let rounds = 0;
      for (; !rockets.some(hasFinished) && rockets.some(({ fuel }) => fuel > 0); rounds++) {
        for (const [seat, rocket] of rockets.entries()) {
          if (rocket.fuel === 0) continue;
          const flight = flights.shift() ?? assert.fail("the race stopped early");
          const after = afterRoll(rocket, sum(flight.dice));
          assert.ok(flight.dice.every((face) => face >= 1 && face <= 6));
          assert.deepEqual(
            [flight.seat, flight.from, flight.to, flight.fuel],
            [seat, rocket.square, after.square, after.fuel],
          );
          rockets[seat] = after;
        }
      }
      assert.deepEqual([flights, end.rockets, end.round], [[], rockets, rounds]);
    });
  });

  it("is won by just those on the Finish, and ranks the rest by square, then fuel", () => {
    forAnyRace((setup) => {
      const { end, result } = play(setup);
      const scores = end.rockets.map((it) => it.square * 1000 + (hasFinished(it) ? 0 : it.fuel));
      const ranked = scores.toSorted((one, other) => other - one);
      assert.deepEqual(result, {
        places: scores.map((score) => 1 + ranked.indexOf(score)),
        winners: range(setup.seats).filter((seat) => hasFinished(itemAt(end.rockets, seat))),
      });
    });
  });

  it("is the same race with single steps on or off", () => {
    forAnyRace((setup) => {
      assert.deepEqual(
        play({ ...setup, singleStep: true }).events,
        play({ ...setup, singleStep: false }).events,
      );
    });
  });
});
