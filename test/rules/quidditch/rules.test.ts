import assert from "node:assert/strict";
import quidditch from "../../../games/quidditch/rules/index.ts";
import { range } from "../../../shared/lists.ts";
import { distance, lengthOf } from "../../../shared/kit/live/geometry.ts";
import { Rigged } from "../seeded.ts";
import { onLevel, RIGHT, SECOND, Staged, tuning } from "./staged.ts";

describe("Quidditch: a level", () => {
  it("holds the seekers and hides the snitch until Go, even in the storm", () => {
    const game = new Staged(onLevel(7)).run(3 * SECOND - 1, { ...RIGHT, boost: true }, RIGHT);
    assert.deepEqual(
      [game.view.phase, game.view.snitch, game.view.whim],
      ["countdown", undefined, 0],
    );
    game.run(1, RIGHT, RIGHT);
    assert.deepEqual(
      game.view.crafts.map(({ x, y }) => ({ x, y })),
      game.options.levels[0]!.starts,
    );
    assert.ok(game.view.snitch);
    assert.deepEqual(game.events, [{ kind: "level", level: 7 }, { kind: "go" }]);
    assert.ok(game.run(1, RIGHT).first.vx > 0);
  });

  it("takes a move point for each broom-length flown, and none for standing still", () => {
    const game = new Staged().toGo();
    const start = game.first.x;
    const [flier, idler] = game.run(2 * SECOND, RIGHT).view.tallies;
    const moves = Math.floor(game.first.x - start);
    assert.ok(moves > 5);
    assert.deepEqual([flier!.moves, flier!.movePoints], [moves, 100 - moves]);
    assert.deepEqual([idler!.moves, idler!.movePoints], [0, 100]);
  });

  for (const [moves, banked] of [
    [12, 88],
    [100, 0],
    [130, 0],
  ] as const) {
    it(`gives 150 at once and banks ${banked} for a catch in ${moves} moves`, () => {
      const { view, events } = new Staged().catchWith(1, [5, moves]);
      const scores = view.tallies.map((tally) => [tally.catchPoints, tally.banked]);
      assert.deepEqual(scores, [
        [0, 0],
        [150, banked],
      ]);
      assert.deepEqual(events.at(-1), { kind: "catch", seat: 1, ticks: 1, banked });
      const card = { level: 1, catcher: 1, ticks: 1, moves: [5, moves], points: [0, 150 + banked] };
      assert.deepEqual(view.cards, [card]);
    });
  }

  it("counts nothing during the card, and starts the next level afresh", () => {
    const game = new Staged().catchWith(0, [20, 30]);
    game.second.vx = -5;
    game.run(tuning.cardTicks - 1, RIGHT, RIGHT);
    assert.deepEqual(
      [game.view.phase, game.count("catch"), game.view.tallies[1]!.moves],
      ["card", 1, 30],
    );
    const { phase, snitch, tallies } = game.run(1).view;
    assert.deepEqual([phase, snitch], ["countdown", undefined]);
    assert.deepEqual(
      tallies.map(({ movePoints }) => movePoints),
      [100, 100],
    );
    assert.deepEqual(game.events.at(-1), { kind: "level", level: 2 });
  });

  function touchTogether(firstGap: number, secondGap: number, luck: number[]) {
    const game = new Staged().toGo();
    Object.assign(game.first, game.match.snitch, { x: -firstGap });
    Object.assign(game.second, game.match.snitch, { x: secondGap });
    game.random = new Rigged(luck);
    return game.run(1).view.cards[0]?.catcher;
  }

  it("gives a snitch that both touch to the nearer", () => {
    assert.deepEqual([touchTogether(0.5, 0.6, []), touchTogether(0.6, 0.5, [])], [0, 1]);
    assert.equal(touchTogether(1.1, 1.1, []), undefined);
  });

  it("settles an exact draw by luck, never by seat", () => {
    assert.deepEqual([touchTogether(0.6, 0.6, [0]), touchTogether(0.6, 0.6, [1])], [0, 1]);
  });

  it("slows the snitch after 45 s, and ends with no catch after 90 s", () => {
    const outOfReach = [
      { x: -30, y: 0 },
      { x: 30, y: 0 },
    ];
    const game = new Staged(onLevel(5), { starts: outOfReach }).toGo();
    const speed = () => lengthOf(game.match.snitch!.vx, game.match.snitch!.vy);
    const topSpeed = () => Math.max(...range(2 * SECOND).map(() => (game.run(1), speed())));
    const fresh = topSpeed();
    assert.equal(game.run(43 * SECOND - 1).count("tired"), 0);
    assert.equal(game.run(1).count("tired"), 1);
    game.run(SECOND);
    assert.ok(topSpeed() < fresh / 2);
    assert.equal(game.run(42 * SECOND - 1).view.phase, "flying");
    assert.deepEqual(game.run(1).events.at(-1), { kind: "time-up" });
    assert.deepEqual([game.view.cards[0]!.catcher, game.view.cards[0]!.points], [-1, [0, 0]]);
  });
});

describe("Quidditch: collisions", () => {
  it("bumps seekers off each other", () => {
    const game = new Staged().toGo();
    while (game.count("bump") === 0) game.run(1, RIGHT, { ...RIGHT, x: -8 });
    assert.ok(game.first.vx < 0 && game.second.vx > 0);
    assert.ok(distance(game.first, game.second) >= 2 * tuning.seekerRadius - 1e-9);
  });

  it("knocks back and stuns a seeker who meets a bludger", () => {
    const at = { x: -4, y: 7 };
    const game = new Staged({}, { patrols: [{ from: at, to: at, seconds: 1 }] }).toGo();
    while (game.count("hit") === 0) game.run(1, RIGHT);
    const hitAt = game.first.x;
    game.run(tuning.stunTicks, RIGHT);
    assert.ok(game.first.x < hitAt - 1 && game.first.vx <= 0);
    assert.ok(game.view.tallies[0]!.isImmune);
    assert.ok(game.run(10, RIGHT).first.vx > 0);
  });

  it("ends a boost at a hit, and leaves it recharging", () => {
    const game = new Staged().toGo().run(2, { ...RIGHT, boost: true });
    game.match.hunters.push({ x: game.first.x + 0.5, y: game.first.y, vx: 0, vy: 0 });
    assert.equal(game.run(1, RIGHT).count("hit"), 1);
    assert.equal(game.first.boost, tuning.boostCycleTicks - tuning.boostTicks);
  });

  it("leaves a seeker who is cornered by hunters over a second to steer between hits", () => {
    const hunters = [
      { x: -8, y: 6 },
      { x: -6, y: 8 },
      { x: -6, y: 6 },
    ];
    const starts = [
      { x: -8.5, y: 8.5 },
      { x: 8.5, y: -8.5 },
    ];
    const game = new Staged({}, { hunters, starts }).toGo();
    const stuns = range(20 * SECOND).map(() =>
      Math.sign(game.run(1, { ...RIGHT, x: -8, y: 8 }).first.stun),
    );
    const spells = stuns.join("").split(/1+/).slice(1, -1);
    assert.ok(spells.length > 2 && spells.every(({ length }) => length > SECOND));
  });
});

describe("Quidditch: the result", () => {
  const twoLevels = () => new Staged({ lastLevel: 2 });
  const resultOf = (game: Staged) => quidditch.result(game.toGo().match);

  it("comes after the last level's card, and then nothing moves", () => {
    const game = new Staged(onLevel(3)).catchWith(0);
    assert.equal(quidditch.result(game.match), undefined);
    assert.deepEqual(resultOf(game), { places: [1, 2], winners: [0] });
    const { view } = game;
    assert.deepEqual(game.run(300, RIGHT).view, view);
    assert.ok(view.crafts.every(({ stun }) => stun > SECOND));
  });

  it("goes to the higher score, even with more moves", () => {
    const game = twoLevels().catchWith(0, [20, 90]).catchWith(1, [0, 19]);
    assert.deepEqual(resultOf(game), { places: [2, 1], winners: [1] });
  });

  it("goes to the fewer moves on equal scores", () => {
    const game = twoLevels().catchWith(0, [20, 5]).catchWith(1, [6, 20]);
    assert.deepEqual(resultOf(game), { places: [2, 1], winners: [1] });
  });

  it("goes to both on equal scores and moves", () => {
    const game = twoLevels().catchWith(0, [20, 5]).catchWith(1, [5, 20]);
    assert.deepEqual(resultOf(game), { places: [1, 1], winners: [0, 1] });
  });

  it("goes to nobody with no catch at all", () => {
    const game = new Staged(onLevel(1)).toGo().run(90 * SECOND, RIGHT);
    assert.deepEqual(resultOf(game), { places: [1, 1], winners: [] });
  });
});
