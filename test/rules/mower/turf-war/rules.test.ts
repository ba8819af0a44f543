import assert from "node:assert/strict";
import turf from "../../../../games/mower/turf-war/rules/index.ts";
import { ownerAt, ownerFor } from "../../../../games/mower/turf-war/rules/lawn.ts";
import { mowsFor } from "../../../../games/mower/turf-war/rules/state.ts";
import { readLine } from "../../../../games/mower/turf-war/rules/swaths.ts";
import { distance } from "../../../../shared/kit/live/geometry.ts";
import { inputFor, type Input } from "../../../../shared/kit/live/input.ts";
import { range, sum } from "../../../../shared/lists.ts";
import { randomFrom } from "../../seeded.ts";
import { Wire } from "../../../../testing/wire.ts";
import { StagedWar } from "./staged.ts";

const RIGHT = [inputFor(1, 0, false)];
const LEFT = [inputFor(-1, 0, false)];
const { tuning, yards } = turf.resolveOptions({});

const mowing = (seats = 2) => new StagedWar(seats).until("mowing");
const latestCut = ({ match }: StagedWar) => readLine(match.swaths.at(-1)!)[0]!.cut;

describe("Turf War", () => {
  it("lets nobody drive before the start or after the whistle", () => {
    const war = new StagedWar().run(tuning.countdownTicks, [RIGHT]);
    assert.deepEqual([war.match.phase, war.match.crafts[0]!.x], ["mowing", 3.5]);
    war.until("measuring").run(100, [RIGHT]);
    assert.equal(war.match.crafts[0]!.x, 3.5);
  });

  it("is faster on mown grass than in long", () => {
    const war = mowing().put(1, { y: 30 }).run(240, [RIGHT]);
    assert.ok(Math.abs(war.match.crafts[0]!.vx - 5.21 * 0.77) < 0.05);
    war.put(0, { hx: -1, vx: 0 }).run(150, [LEFT]);
    assert.ok(Math.abs(war.match.crafts[0]!.vx + 5.21) < 0.05);
  });

  it("names the mower that won the most lawn, only once it has been measured", () => {
    const war = mowing(4).run(200, [[], [], [], LEFT]).until("measuring");
    assert.equal(war.match.verdicts.length, 0);
    const [verdict] = war.until("verdict").match.verdicts;
    assert.deepEqual(verdict!.best, [3]);
    assert.ok(verdict!.shares[1]! > verdict!.shares[0]!);
  });

  it("counts the last round double, so that it can make up for two lost ones", () => {
    const { match } = new StagedWar(3);
    const rounds = [
      [500, 400],
      [500, 400],
      [400, 501],
    ];
    match.verdicts = rounds.map((shares) => ({ shares, best: [0], most: 1 }));
    match.phase = "over";
    assert.deepEqual(turf.result(match), { places: [2, 1, 2], winners: [1] });
  });

  it("gives the smaller team a robot, which mows by itself", () => {
    const { match } = mowing(3).run(600);
    assert.equal(match.crafts.length, 4);
    assert.ok(match.shares[1]! > 3 * match.shares[0]!);
    assert.equal(mowing(4).match.crafts.length, 4);
  });

  describe("a ram", () => {
    const charge = (war: StagedWar) => war.put(0, { x: 20, y: 16, vx: 4 });

    it("makes its victim mow for the other team for three seconds, and for no credit", () => {
      const war = mowing().put(1, { x: 20.8, y: 16, hx: 0, hy: 1 });
      charge(war).run(16);
      assert.deepEqual(war.heard("ram"), [{ kind: "ram", mower: 0, victim: 1 }]);
      const gained = war.match.gains[1];
      war.run(164, [[], [inputFor(0, 1, false)]]);
      assert.equal(ownerAt(war.match.lawn, 20.8, 22), ownerFor(0));
      assert.deepEqual([mowsFor(war.match, 1), war.match.gains[1]], [0, gained]);
      assert.equal(mowsFor(war.run(1).match, 1), 1);
    });

    it("is only a bump head on, or between team-mates", () => {
      const headOn = charge(mowing().put(1, { x: 20.8, y: 16, vx: -4 })).run(1);
      const friendly = charge(mowing(4).put(2, { x: 20.8, y: 16 })).run(1);
      assert.deepEqual([...headOn.heard("ram"), ...friendly.heard("ram")], []);
      assert.ok(headOn.match.crafts[0]!.vx < 0 && friendly.match.crafts[2]!.vx > 0);
    });
  });

  describe("a prize", () => {
    it("bursts in the taker's colour if it is a gnome", () => {
      const war = mowing();
      war.match.prizes = [{ kind: "gnome", x: 4, y: 16 }];
      assert.equal(ownerAt(war.run(8).match.lawn, 3.5, 20), ownerFor(0));
      assert.deepEqual([war.match.prizes, latestCut(war.run(8))], [[], "plain"]);
    });

    it("gives a giant blade for six seconds if it is petrol", () => {
      const war = mowing();
      war.match.prizes = [{ kind: "petrol", x: 4, y: 16 }];
      assert.deepEqual([latestCut(war.run(360)), latestCut(war.run(8))], ["giant", "plain"]);
    });

    it("stays where it is in a dead heat", () => {
      const war = mowing().put(0, { x: 19 }).put(1, { x: 21 });
      war.match.prizes = [{ kind: "gnome", x: 20, y: 16 }];
      assert.equal(war.run(16).match.prizes.length, 1);
    });

    it("mostly falls on the leaders' turf", () => {
      const war = new StagedWar(8, { seconds: 60, bots: "easy,hard" });
      const owners: number[] = [];
      const seen = new Set<object>();
      war.playOut(() => {
        const { prizes, lawn, shares } = war.match;
        const prize = prizes.at(-1);
        if (!prize || seen.has(prize)) return;
        seen.add(prize);
        if (shares[1]! > shares[0]!) owners.push(ownerAt(lawn, prize.x, prize.y));
      });
      assert.ok(owners.filter((it) => it === ownerFor(1)).length > 0.85 * owners.length);
    });
  });

  it("comes out the same in a scrum, whichever seats and ends the mowers have", () => {
    const random = randomFrom("scrum");
    // The prizes are left out, since their luck is not turned round with the rest.
    const calm = { tuning: { ...tuning, mostPrizes: 0 }, yards: yards.slice(1) };
    for (let scrum = 0; scrum < 20; scrum++) {
      const [one, other] = range(2).map(() => new StagedWar(12, calm).until("mowing"));
      const inputs: Input[][] = range(12).map(() => [
        { x: random.below(17) - 8, y: random.below(17) - 8, boost: false },
      ]);
      for (const mower of range(12)) {
        const [x, y] = [18.003 + random.below(400) / 101, 10.003 + random.below(400) / 101];
        const [vx, hx] = [random.below(9) - 4, mower % 2 === 0 ? 1 : -1];
        one!.put(mower, { x, y, vx, hx });
        other!.put(11 - mower, { x: 40 - x, y: 32 - y, vx: -vx, hx: -hx });
      }
      // The first line is where they were put, and not a stripe from where they started.
      for (const { match } of [one!, other!]) match.lawn.marks = [];
      const turnedRound = inputs.map(([it]) => [{ x: -it!.x, y: -it!.y, boost: false }]);
      one!.run(40, inputs);
      other!.run(40, turnedRound.toReversed());
      assert.deepEqual(other!.match.gains, one!.match.gains.toReversed());
      assert.deepEqual(other!.match.mowers, one!.match.mowers.toReversed());
      one!.match.crafts.forEach(({ x, y }, mower) => {
        assert.ok(distance({ x: 40 - x, y: 32 - y }, other!.match.crafts[11 - mower]!) < 1e-6);
      });
    }
  });

  it("sends twelve mowers in under 8 KB in its busiest second, between rounds too", () => {
    /** A patch's own code, its input acknowledgement and timing, and the WebSocket frame. */
    const FRAMING_BYTES = 24;
    const war = new StagedWar(12, { bots: "hard" });
    const wire = new Wire(turf.ViewSchema);
    const sizes: number[] = [];
    war.playOut(() => {
      if (war.match.tick % 2 === 0) sizes.push(wire.send(turf.view(war.match)) + FRAMING_BYTES);
    });
    const busiest = Math.max(...sizes.map((_, at) => sum(sizes.slice(at, at + 30))));
    assert.ok(busiest < 8000, `${busiest} bytes`);
  });
});
