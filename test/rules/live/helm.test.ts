import assert from "node:assert/strict";
import { moveMower } from "../../../games/mower/turf-war/rules/driving.ts";
import { resolveOptions } from "../../../games/mower/turf-war/rules/options.ts";
import { twoButtons } from "../../../games/mower/screen/aids.ts";
import { Helm, type Press } from "../../../client/helm.ts";
import { inputFor, NO_INPUT, type Input } from "../../../shared/kit/live/input.ts";
import { range, sum } from "../../../shared/lists.ts";
import { raceSeconds, snitchesCaught, type Player } from "../../support/pilots.ts";

describe("Two buttons", () => {
  const { tuning } = resolveOptions({});
  const field = { obstacles: [], mud: [] };

  function drive(from: { x: number; heading: number }, ...presses: [Press, ticks: number][]) {
    const [hx, hy] = [Math.cos(from.heading), Math.sin(from.heading)];
    const mower = { x: from.x, y: 16, vx: 0, vy: 0, hx, hy, hold: 0, inLongGrass: false };
    for (const [press, ticks] of presses) {
      range(ticks).forEach(() => moveMower(mower, [twoButtons(mower, press)], field, tuning));
    }
    const [dx, dy] = [mower.x - from.x, mower.y - 16];
    return { ahead: dx * hx + dy * hy, right: dy * hx - dx * hy };
  }

  it("drive on, turn and back up, whichever way the mower faces", () => {
    for (const heading of range(63).map((at) => at / 10)) {
      const from = { x: 20, heading };
      const [on, back] = [drive(from, ["none", 90]), drive(from, ["both", 90])];
      assert.ok(on.ahead > 4 && Math.abs(on.right) < on.ahead * 0.07, `On, from ${heading}`);
      assert.ok(back.ahead < -2.5 && Math.abs(back.right) < -back.ahead / 2, `Back, ${heading}`);
      assert.ok(drive(from, ["left", 30]).right < -0.3);
      assert.ok(drive(from, ["right", 30]).right > 0.3);
    }
  });

  it("free a mower that has its nose in the fence", () => {
    const stuck = { x: 0.5, heading: Math.PI };
    assert.ok(Math.abs(drive(stuck, ["none", 120]).ahead) < 0.1);
    assert.ok(drive(stuck, ["none", 60], ["left", 45], ["none", 60]).ahead < -2);
    assert.ok(drive(stuck, ["none", 60], ["both", 60]).ahead < -1);
  });
});

describe("The steering assist", () => {
  const craft = { x: 0, y: 0, vx: 0, vy: 0 };
  const ahead = inputFor(1, 0, false);
  /** It always wants to go up the screen. */
  const eager = { twoButtons: () => ahead, riskFor: () => (way: { y: number }) => 10 * way.y };
  const steer = (helm: Helm, held: Input, hasButtons: boolean, tick = 0): Input =>
    helm.steer(held, { hasButtons, hasAssist: true }, craft, { tick, crafts: [craft] });

  it("bends a stick by an eighth of a turn at most, and keeps its push and its boost", () => {
    const bent = steer(new Helm(eager, {}, 0), inputFor(0.5, 0, true), false);
    assert.deepEqual(bent, { x: 3, y: -3, boost: true });
  });

  it("does nothing for a stick at rest, or for buttons that are left for a second", () => {
    const helm = new Helm(eager, {}, 0);
    assert.deepEqual(steer(helm, NO_INPUT, true), ahead);
    steer(helm, ahead, true);
    assert.deepEqual(steer(helm, NO_INPUT, false, 1), NO_INPUT);
    assert.ok(steer(helm, NO_INPUT, true, 60).y < 0);
    assert.deepEqual(steer(helm, NO_INPUT, true, 61), ahead);
  });

  for (const [game, trial, hasButtons, sign] of [
    ["a race with the stick", raceSeconds, false, -1],
    ["a race with two buttons", raceSeconds, true, -1],
    ["Quidditch", snitchesCaught, false, 1],
  ] as const) {
    it(`helps a clumsy pilot in ${game}, but not past a good one`, () => {
      const score = (hand: Player["hand"], hasAssist: boolean): number =>
        sign * sum(range(3).map((seed) => trial({ hand, hasButtons, hasAssist }, seed)));
      const helped = score("clumsy", true);
      assert.ok(score("clumsy", false) < helped);
      assert.ok(helped < score("good", false));
    });
  }
});
