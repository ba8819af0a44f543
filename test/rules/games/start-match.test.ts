import assert from "node:assert/strict";
import yesBut from "../../../games/yes-but/rules/index.ts";
import { startMatch } from "../../../testing/api.ts";
import { counting } from "../../support/small-games.ts";
import whispers from "../../support/whispers/rules.ts";

describe("A match that a test plays by hand", () => {
  it("gives events or a refusal, and then a result", () => {
    const match = startMatch(counting(), { seats: 2, options: { goal: 3 } });
    assert.deepEqual(match.play(1, { add: 1 }), { refusal: { code: "not-your-turn" } });
    assert.deepEqual(match.play(0, { add: 2 }), [{ kind: "added", add: 2 }]);
    assert.deepEqual([match.due, match.result], [[1], undefined]);
    match.play(1, { add: 1 });
    assert.deepEqual(match.result, { places: [2, 1], winners: [1] });
  });

  it("runs out its phases, with the crowd's votes", () => {
    const match = startMatch(whispers, { seats: 2 });
    assert.deepEqual(match.timeUp(), [{ kind: "shown" }]);
    match.timeUp();
    assert.throws(() => match.timeUp([1]), /takes 2 counts/);
    match.timeUp([0, 3]);
    assert.deepEqual(match.result?.winners, [1]);
    assert.throws(() => match.timeUp(), /No phase is running/);
  });

  it("deals prompts by its seed, or says that there are too few", () => {
    const secretBy = (seed: number) => startMatch(yesBut, { seats: 3, seed }).secretOf(0);
    assert.equal(secretBy(1)?.kind, "write");
    assert.deepEqual(secretBy(1), secretBy(1));
    assert.notDeepEqual(secretBy(1), secretBy(2));
    const bare = { ...yesBut, prompts: { ...yesBut.prompts!, packs: {} } };
    assert.throws(() => startMatch(bare, { seats: 3 }), /its pack has 0/);
  });

  it("refuses a table that no lobby would start", () => {
    assert.throws(() => startMatch(counting(), { seats: 9 }), /seats 2 to 8, not 9/);
    assert.throws(
      () => startMatch(counting(), { seats: 2, options: { goal: 0 } }),
      /goal cannot be 0/,
    );
  });
});
