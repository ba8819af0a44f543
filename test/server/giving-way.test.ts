import assert from "node:assert/strict";
import { giveWay, SLICE_MS } from "../../server/giving-way.ts";
import { JobQueue } from "../../server/rooms/job-queue.ts";
import { Ticker } from "../../server/rooms/live/ticker.ts";
import { range } from "../../shared/lists.ts";
import { refuse } from "../../shared/refusal.ts";
import { useTurns } from "../support/turns.ts";

/** Keeps the thread for longer than a slice. */
function hog(): void {
  for (const end = performance.now() + SLICE_MS + 1; performance.now() < end;);
}

describe("A room's queue of jobs", () => {
  const turns = useTurns();

  it("does them in order, publishes once for those that waited together, and then answers", async () => {
    const story: string[] = [];
    const queue = new JobQueue(() => story.push("publish"));
    const ask = (name: string) =>
      queue.add(async () => story.push(name)).then(() => story.push(`${name} answered`));
    await Promise.all([ask("a"), ask("b")]);
    assert.deepEqual(story, ["a", "b", "publish", "a answered", "b answered"]);
  });

  it("publishes nothing for a refusal", async () => {
    const queue = new JobQueue(() => assert.fail("Published"));
    assert.deepEqual(
      await queue.add(async () => refuse({ code: "muted" })),
      refuse({ code: "muted" }),
    );
    assert.equal(queue.isBusy, false);
  });

  it("publishes nothing for a job that is not seen", async () => {
    const queue = new JobQueue(() => assert.fail("Published"));
    assert.equal(await queue.add(async () => "done", false), "done");
  });

  it("lets the event loop turn between long jobs, and publishes along the way", async () => {
    let publishes = 0;
    const queue = new JobQueue(() => publishes++);
    const seen = await Promise.all(
      range(30).map(() => queue.add(async () => (hog(), turns.count))),
    );
    assert.equal(new Set(seen).size, 30);
    assert.ok(publishes > 1);
  });

  it("gives way even when each job arrives only once the last is done", async () => {
    const queue = new JobQueue(() => undefined);
    const seen: number[] = [];
    for (const _ of range(5)) seen.push(await queue.add(async () => (hog(), turns.count)));
    assert.equal(new Set(seen).size, 5);
  });
});

describe("Work that gives way", () => {
  const turns = useTurns();

  it("goes in order, with one long piece in each turn however many wait", async () => {
    const order: string[] = [];
    const seen = new Set<number>();
    async function work(name: string): Promise<void> {
      for (const _ of range(2)) {
        await giveWay();
        hog();
        order.push(name);
        seen.add(turns.count);
      }
    }
    await Promise.all(["a", "b", "c"].map(work));
    assert.deepEqual([order.join(""), seen.size], ["abcabc", 6]);
  });
});

describe("The ticker", () => {
  it("makes up at once for a turn that held it up, as far as six ticks", async () => {
    let stop!: () => void;
    const ticks = new Promise((resolve) => (stop = new Ticker(() => undefined).listen(resolve)));
    for (const _ of range(30)) hog();
    assert.equal(await ticks, 6);
    stop();
  });
});
