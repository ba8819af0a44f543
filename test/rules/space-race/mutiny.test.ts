import assert from "node:assert/strict";
import type { Cup } from "../../../games/space-race/mutiny/rules/cup.ts";
import type { Moment, MutinyEvent } from "../../../games/space-race/mutiny/rules/events.ts";
import mutiny from "../../../games/space-race/mutiny/rules/index.ts";
import type { Racer } from "../../../games/space-race/mutiny/rules/racer.ts";
import en from "../../../games/space-race/mutiny/text/en.ts";
import { tellMutiny } from "../../../games/space-race/mutiny/text/tell.ts";
import { range } from "../../../shared/lists.ts";
import { isRefused } from "../../../shared/refusal.ts";
import { randomFrom } from "../seeded.ts";

/** A seat fires the first of its dice. Without a target it lets the time run out. */
type Entrant = Partial<Racer> & { dice: number[]; target?: number };

const random = randomFrom("mutiny");
const NAMES = ["Ada", "Bo", "Cy", "Di"];

function stage(entrants: readonly Entrant[], more: Partial<Cup> = {}): Cup {
  const cup = mutiny.setUp(entrants.length, mutiny.resolveOptions({}), random);
  entrants.forEach(({ dice, square = 0, fuel = 30, place = 0, banked = 0 }, seat) => {
    cup.racers[seat] = { square, fuel, place, banked };
    cup.hands[seat]!.dice = dice;
  });
  return Object.assign(cup, more);
}

function play(
  entrants: readonly Entrant[],
  more: Partial<Cup> = {},
  order = range(entrants.length),
) {
  const cup = stage(entrants, more);
  const events: MutinyEvent[] = order.flatMap((seat) => {
    const { target } = entrants[seat]!;
    if (target === undefined) return [];
    const outcome = mutiny.apply(cup, seat, { kind: "fire", die: 0, target }, random);
    return isRefused(outcome) ? assert.fail(outcome.refusal.code) : outcome;
  });
  if (cup.phasesEnded === 0) events.push(...mutiny.timeUp!(cup, random));
  const moments = events.filter((event): event is Moment => event.kind === "moment");
  const all = (field: keyof Racer) => cup.racers.map((racer) => racer[field]);
  return { cup, moments, all };
}

describe("A round of Mutiny", () => {
  it("flies the two dice that are kept, less the largest die that hit", () => {
    const { all } = play([
      { square: 20, dice: [1, 6, 5], target: 1 },
      { square: 20, dice: [3, 1, 1], target: 0 },
      { square: 20, dice: [4, 2, 1], target: 0 },
    ]);
    assert.deepEqual(all("square"), [27, 21, 23]);
    assert.deepEqual(all("fuel"), [28, 28, 28]);
  });

  it("knocks nobody back past the Start", () => {
    const { all } = play([
      { dice: [6, 3, 4], target: 1 },
      { dice: [1, 1, 1], target: 0 },
    ]);
    assert.deepEqual(all("square"), [6, 0]);
  });

  it("counts a hole only where a rocket ends up", () => {
    const { all } = play([
      { square: 20, dice: [1, 4, 4], target: 1 },
      { square: 9, dice: [2, 3, 4], target: 0 },
    ]);
    assert.deepEqual(all("square"), [8, 15]);
    assert.deepEqual(all("fuel"), [12, 28]);
  });

  it("puts a dry rocket's dice in its tank, and lets it fire and be hit", () => {
    const { all } = play([
      { square: 20, fuel: 0, dice: [6, 4, 5], target: 1 },
      { square: 20, dice: [2, 3, 4], target: 0 },
    ]);
    assert.deepEqual(all("square"), [18, 21]);
    assert.deepEqual(all("fuel"), [9, 28]);
  });

  it("lets a rocket that is home fire, and takes a shot at it to no effect", () => {
    const idle = { square: 20, dice: [6, 3, 4], target: 0 };
    const { all } = play([{ square: 55, place: 1, dice: [4, 1, 1], target: 1 }, idle, idle, idle]);
    assert.deepEqual(all("square"), [55, 23, 27, 27]);
  });

  it("flies the best two dice of whoever is too slow, and fires none", () => {
    const { all } = play([
      { square: 20, dice: [5, 1, 3] },
      { square: 20, dice: [1, 2, 2], target: 0 },
    ]);
    assert.deepEqual(all("square"), [27, 24]);
  });

  it("refuses a shot at oneself or at an empty seat", () => {
    const cup = stage([{ dice: [1, 2, 3] }, { dice: [1, 2, 3] }]);
    for (const target of [0, 2]) {
      assert.ok(isRefused(mutiny.apply(cup, 0, { kind: "fire", die: 0, target }, random)));
    }
    assert.deepEqual(mutiny.due(cup), [0, 1]);
  });

  it("comes out the same whoever sits where, and whoever answers first", () => {
    for (let tried = 0; tried < 300; tried++) {
      const seats = range(2 + random.below(11));
      const entrants = seats.map((seat) => ({
        square: random.pick([0, 7, 22, 28, 47, 48, 50, 51, 54]),
        fuel: random.below(4) * 2,
        dice: range(3).map(() => 1 + random.below(6)),
        target: random.pick(seats.filter((other) => other !== seat)),
      }));
      const sitters = random.shuffle([...seats]);
      const reseated = sitters.map((was) => ({
        ...entrants[was]!,
        target: sitters.indexOf(entrants[was]!.target),
      }));
      const { racers } = play(entrants).cup;
      assert.deepEqual(
        play(reseated, {}, random.shuffle([...seats])).cup.racers,
        sitters.map((was) => racers[was]),
      );
    }
  });
});

describe("A Mutiny cup", () => {
  const straggler = { square: 20, dice: [1, 2, 2] };
  const finisher = { square: 54, dice: [1, 2, 2] };

  it("ends a race once a third of the field is home, or after twelve rounds", () => {
    const phaseAfter = (entrants: Entrant[], round = 1) => play(entrants, { round }).cup.phase;
    assert.equal(phaseAfter([finisher, straggler, straggler]), "standings");
    assert.equal(phaseAfter([finisher, straggler, straggler, straggler]), "aim");
    assert.equal(phaseAfter([finisher, finisher, straggler, straggler]), "standings");
    assert.equal(phaseAfter([straggler, straggler], 11), "aim");
    assert.equal(phaseAfter([straggler, straggler], 12), "standings");
  });

  it("ranks arrivals by round, then by how far past the line, then by fuel", () => {
    const { all } = play([
      { ...finisher, fuel: 10 },
      { ...finisher, fuel: 20 },
      { ...finisher, fuel: 4, dice: [1, 6, 6] },
      { ...finisher, square: 55, place: 1 },
    ]);
    assert.deepEqual(all("place"), [4, 3, 2, 1]);
  });

  it("banks a point a square and the bonuses, and starts the next race afresh", () => {
    const { cup } = play([{ ...finisher, banked: 7 }, { ...finisher, fuel: 9 }, straggler]);
    mutiny.timeUp!(cup, random);
    assert.deepEqual([cup.phase, cup.race, cup.round], ["aim", 2, 1]);
    assert.deepEqual(
      cup.racers,
      [82, 70, 24].map((banked) => ({ square: 0, fuel: 30, place: 0, banked })),
    );
  });

  it("goes to the most points, and in a tie to the better last race", () => {
    const last = (banked: number) => play([{ ...straggler, banked }, finisher], { race: 3 }).cup;
    assert.deepEqual(mutiny.result(last(52)), { places: [1, 2], winners: [0] });
    assert.deepEqual(mutiny.result(last(51)), { places: [2, 1], winners: [1] });
  });

  it("is finished by programs that fire any die at any other seat", () => {
    for (const seats of [2, 5, 12]) {
      const cup = mutiny.setUp(seats, mutiny.resolveOptions({}), random);
      while (!mutiny.result(cup)) {
        if (cup.phase === "standings") mutiny.timeUp!(cup, random);
        assert.deepEqual(mutiny.due(cup), range(seats));
        for (const seat of range(seats)) {
          const target = (seat + 1 + random.below(seats - 1)) % seats;
          const action = { kind: "fire", die: random.below(3), target } as const;
          assert.ok(!isRefused(mutiny.apply(cup, seat, action, random)));
        }
      }
      assert.equal(cup.race, 3);
    }
  });
});

describe("A Mutiny's reveal", () => {
  /** Ada flies 7 from her square, and Bo hits her with so many pips, or holds his fire. */
  const CASES: [square: number, pips: number, told: string][] = [
    [22, 3, "Bo hits Ada with a 3… into a black hole!"],
    [19, 0, "Ada sails on… into a black hole. Unaided!"],
    [11, 2, "Bo hits Ada with a 2… into a wormhole. Oops!"],
    [9, 0, "Ada sails on… all the way to 47!"],
    [9, 1, "Bo hits Ada with a 1… and there goes the wormhole!"],
    [19, 1, "Bo hits Ada with a 1… out of a black hole. How kind!"],
    [48, 1, "Bo hits Ada with a 1… right off the Finish!"],
    [50, 2, "Bo hits Ada with a 2… too late. Home! +20"],
  ];
  for (const [square, pips, told] of CASES) {
    it(`tells that ${told}`, () => {
      const bo = { square: 20, dice: [pips || 1, 2, 2], ...(pips > 0 && { target: 0 }) };
      const { moments } = play([{ square, dice: [1, 3, 4], target: 1 }, bo]);
      assert.deepEqual(
        moments.map((moment) => tellMutiny(en, moment, NAMES)),
        [told],
      );
    });
  }

  it("blames all whose die was the largest, and no other", () => {
    const gunner = (pips: number) => ({ square: 20, dice: [pips, 2, 2], target: 0 });
    const { moments } = play([{ square: 22, dice: [1, 3, 4] }, gunner(3), gunner(2), gunner(3)]);
    assert.equal(
      tellMutiny(en, moments[0]!, NAMES),
      "Bo and Di hit Ada with a 3… into a black hole!",
    );
  });

  it("features the two best moments, and every push into a black hole", () => {
    const featured = (entrants: Entrant[]) =>
      play(entrants).moments.flatMap(({ isFeatured, twist }) => (isFeatured ? [twist] : []));
    const diver = { square: 19, dice: [1, 3, 4] };
    const tourists = range(5).map(() => ({ square: 9, dice: [1, 3, 4] }));
    assert.deepEqual(featured([diver, ...tourists]), ["wormhole", "fell"]);
    const ring = range(3).map((seat) => ({ square: 22, dice: [3, 3, 4], target: (seat + 1) % 3 }));
    assert.deepEqual(featured([...ring, diver, ...tourists]), ["pushed", "pushed", "pushed"]);
  });
});
