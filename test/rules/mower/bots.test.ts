import assert from "node:assert/strict";
import mower from "../../../games/mower/rules/index.ts";
import type { MowerView } from "../../../games/mower/rules/schema.ts";
import { sum } from "../../../shared/lists.ts";
import { packInput } from "../../../shared/kit/live/input.ts";
import { Wire } from "../../../testing/wire.ts";
import { Staged } from "./staged.ts";

/** A patch's own code, its input acknowledgement and timing, and the WebSocket frame. */
const FRAMING_BYTES = 24;

describe("mower bots", () => {
  it("finish every circuit in about a minute, the stronger sooner", () => {
    const chosen = { rounds: 4, bots: "easy,medium,hard", brands: "daisy,daisy,daisy" };
    const race = new Staged(3, chosen).playOut();
    const { racers } = race.match;
    assert.equal(race.heard("finish").length, 12);
    assert.deepEqual(mower.result(race.match)!.places, [3, 2, 1]);
    assert.ok(racers[1]!.times.every((ms) => ms > 45_000 && ms < 75_000));
  });

  it("change their input at most five times a second", () => {
    let [changes, held] = [0, 0];
    const { match } = new Staged(2, { rounds: 2, bots: "hard" }).playOut((inputs) => {
      if (packInput(inputs[0]![0]!) !== held) changes++;
      held = packInput(inputs[0]![0]!);
    });
    assert.ok(changes <= (5 * sum(match.racers[0]!.times)) / 1000);
  });

  it("get going again from behind a tree", () => {
    const [, orchard] = mower.resolveOptions({}).circuits;
    const race = new Staged(2, { rounds: 1, circuits: [orchard!] }).until("racing");
    Object.assign(race.match.crafts[0]!, { x: 24.04, y: 3.5 });
    assert.equal(race.playOut().heard("finish").length, 2);
  });
});

describe("a mower race on the wire", () => {
  it("costs at most 6 KB in any second with five mowers, and shows a latecomer the lawn", () => {
    const race = new Staged(5, { rounds: 2, bots: "medium" });
    const wire = new Wire(mower.ViewSchema);
    wire.send(mower.view(race.match));
    const sizes: number[] = [];
    race.playOut(() => {
      const { tick, lawn } = race.match;
      if (tick % 2 === 0) sizes.push(wire.send(mower.view(race.match)) + FRAMING_BYTES);
      if (tick !== 1500) return;
      assert.ok(lawn.some((cells) => cells > 0));
      assert.deepEqual((wire.receivedLate as MowerView).lawn, lawn);
    });
    const busiest = Math.max(...sizes.map((_, at) => sum(sizes.slice(at, at + 30))));
    assert.ok(busiest <= 30 * 200, `${busiest} bytes`);
  });
});
