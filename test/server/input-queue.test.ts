import assert from "node:assert/strict";
import fc from "fast-check";
import { InputQueue } from "../../server/rooms/live/input-queue.ts";
import { NO_INPUT } from "../../shared/kit/live/input.ts";
import type { SentInput } from "../../shared/match/sent-input.ts";

function makeQueue() {
  const queue = new InputQueue();
  const deliver = (sent: Partial<SentInput>) =>
    queue.add({ ...NO_INPUT, number: 0, repeats: 0, ...sent });
  return { queue, deliver };
}

/** What is taken on each tick, by its `x`, given what has arrived just before it. */
function play(arrivals: Partial<SentInput>[][]) {
  const { queue, deliver } = makeQueue();
  const taken = arrivals.map((messages) => {
    messages.forEach(deliver);
    const input = queue.next();
    queue.passTick();
    return input?.x;
  });
  return { taken, acknowledged: queue.taken };
}

const run = (number: number, x: number) => ({ number, x, repeats: 3 });

describe("A queue of inputs", () => {
  it("repeats a run three times, and then waits", () => {
    assert.deepEqual(play([[run(1, 5)], [], [], [], [], []]), {
      taken: [5, 5, 5, 5, undefined, undefined],
      acknowledged: 4,
    });
  });

  it("repeats nothing that was sent without a promise", () => {
    assert.deepEqual(play([[{ x: 1 }, { x: 2 }], [], []]).taken, [1, 2, undefined]);
  });

  it("gives each tick its own input, if every run arrives in time", () => {
    const sticks = fc.array(fc.tuple(fc.integer({ min: -8, max: 8 }), fc.nat(3)), { minLength: 1 });
    fc.assert(
      fc.property(sticks, fc.nat(5), (runs, early) => {
        const made = runs.flatMap(([x, repeats]) => Array.from({ length: 1 + repeats }, () => x));
        const arrivals = made.map((): Partial<SentInput>[] => []);
        let number = 1;
        for (const [x, repeats] of runs) {
          arrivals[Math.max(0, number - 1 - early)]!.push(run(number, x));
          number += 1 + repeats;
        }
        assert.deepEqual(play(arrivals), { taken: made, acknowledged: made.length });
      }),
      { seed: 1 },
    );
  });

  it("plays a short press that comes after its tick", () => {
    const { taken } = play([[run(1, 0)], [], [], [], [run(2, 8), run(3, 0)], [], [], []]);
    assert.deepEqual(taken.slice(4), [undefined, undefined, 8, 0]);
  });

  it("takes no more repeats than three, whatever is promised", () => {
    const { acknowledged } = play([[{ number: 1, repeats: 255 }], [], [], [], [], [], []]);
    assert.equal(acknowledged, 4);
  });

  it("keeps only the latest of those that nobody takes", () => {
    const { queue, deliver } = makeQueue();
    for (let count = 0; count < 1000; count++) deliver({});
    assert.ok(queue.dropAllBut(0).length <= 32);
    assert.equal(queue.taken, 1000);
  });

  it("drops billions of inputs at once, and goes on if their numbers go back", () => {
    const { queue, deliver } = makeQueue();
    for (const sent of [run(1, 1), run(4e9, 2), run(7, 3)]) deliver(sent);
    assert.equal(queue.dropAllBut(1).length, 2);
    assert.equal(queue.next()?.x, 3);
  });
});
