import assert from "node:assert/strict";
import fc from "fast-check";
import { InputQueue } from "../../server/rooms/live/input-queue.ts";
import { InputValve } from "../../server/rooms/live/input-valve.ts";
import { sum } from "../../shared/lists.ts";
import { NO_INPUT } from "../../shared/kit/live/input.ts";

/** Runs a valve on inputs that arrive so many a tick. */
function run(arrivals: number[]) {
  const valve = new InputValve();
  const queue = new InputQueue();
  const moves = arrivals.map((count) => {
    for (let input = 0; input < count; input++) queue.add({ ...NO_INPUT, number: 0, repeats: 0 });
    return valve.draw(queue).length;
  });
  return { moves, waiting: queue.size };
}

const steady = (ticks: number, each = 1) => Array.from({ length: ticks }, () => each);

describe("The input valve", () => {
  it("passes a steady stream one a tick", () => {
    assert.deepEqual(run(steady(200)), { moves: steady(200), waiting: 0 });
  });

  it("gives no more moves to someone who sends three times as fast", () => {
    assert.deepEqual(run(steady(200, 3)).moves, steady(200));
  });

  it("makes up the moves of a short stall, and leaves no lag", () => {
    const { moves, waiting } = run([...steady(10, 0), 11, ...steady(100)]);
    assert.ok(waiting <= 2);
    assert.equal(sum(moves) + waiting, 111);
  });

  it("drops the backlog of a long stall at once", () => {
    assert.equal(run([...steady(60, 0), 61]).waiting, 2);
  });

  it("never lets more through than ticks have passed", () => {
    const bursts = fc.array(fc.tuple(fc.nat(80), fc.nat(20)), { maxLength: 20 });
    fc.assert(
      fc.property(bursts, (spells) => {
        const { moves } = run(spells.flatMap(([ticks, each]) => steady(ticks, each)));
        let total = 0;
        return moves.every((count, tick) => (total += count) <= tick + 1);
      }),
      { seed: 1 },
    );
  });
});
