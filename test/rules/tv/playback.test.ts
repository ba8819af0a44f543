import assert from "node:assert/strict";
import { setImmediate as nextTask } from "node:timers/promises";
import { Playback } from "../../../client/kit/stage/playback.ts";
import { plainEvents } from "../../../shared/kit/events.ts";
import type { MatchView } from "../../../shared/match/schema.ts";
import { until } from "../../support/until.ts";

/** The view counts the events that have been shown. */
function after(...kinds: string[]): MatchView<number> {
  const events = kinds.map((kind) => JSON.stringify({ kind }));
  const seats: MatchView["seats"] = [];
  return { events, eventCount: kinds.length, seats, view: kinds.length } as MatchView<number>;
}

describe("Playback", () => {
  beforeEach(() => Reflect.set(globalThis, "document", { hidden: false }));
  afterEach(() => Reflect.deleteProperty(globalThis, "document"));

  /** A `roll` lasts until `land` is called, and any other event takes no time. */
  function stage() {
    const game = { events: plainEvents(), pace: () => 0, follow: (view: number) => view + 1 };
    const playback = new Playback(game, after());
    const rolls: (() => void)[] = [];
    playback.attach({
      show: () => undefined,
      async play({ kind }) {
        if (kind === "roll") await new Promise<void>((resolve) => rolls.push(resolve));
      },
    });
    return { playback, land: () => rolls.shift()?.() };
  }

  it("shows what came before an event while it plays, and nothing of its own outcome", async () => {
    const { playback, land } = stage();
    playback.take(after("bet", "bet", "roll", "win"));
    await until(() => playback.playing.value?.kind === "roll");
    assert.equal(playback.shown.value.view, 2);
    assert.equal(playback.log.value.length, 2);

    land();
    await until(() => !playback.playing.value);
    assert.equal(playback.shown.value.view, 4);
  });

  it("tells of each event in a run that takes no time, with no pause for a render between them", async () => {
    const { playback } = stage();
    const [heard, rendered] = [[] as number[], new Set<number>()];
    playback.log.subscribe(({ length }) => {
      heard.push(length);
      queueMicrotask(() => rendered.add(playback.log.peek().length));
    });
    await nextTask();
    playback.take(after("bet", "bet", "bet"));
    await until(() => rendered.has(3));
    assert.deepEqual(heard, [0, 1, 2, 3]);
    assert.deepEqual([...rendered], [0, 3]);
  });
});
