import assert from "node:assert/strict";
import { mock } from "node:test";
import { Absences } from "../../server/rooms/live/absences.ts";

describe("Someone connected who steers only now and then", () => {
  afterEach(() => mock.restoreAll());

  it("is waited for once, and not again until they have steered", () => {
    const moment = { ms: 0, isSteering: true, size: 0 };
    mock.method(performance, "now", () => moment.ms);
    const recorded = {
      isPlaying: true,
      record: { seats: [{}] },
      roster: { hasPerson: () => true },
      match: { isSteering: () => moment.isSteering },
    };
    const [demo, link] = [{ isOn: false }, { inputsOf: () => moment }];
    const absences = new Absences(recorded as never, demo as never, link as never, 1);
    const story: [seconds: number, isSteering: boolean, inputs: number, expected: string][] = [
      [1, true, 0, "offline"],
      [16, true, 0, "stand-in"],
      [50, false, 0, "here"],
      [100, true, 0, "stand-in"],
      [101, true, 1, "here"],
      [104, true, 0, "offline"],
    ];
    for (const [seconds, isSteering, size, expected] of story) {
      Object.assign(moment, { ms: seconds * 1000, isSteering, size });
      assert.equal(absences.presenceOf(0, {} as never), expected, `After ${seconds} s`);
    }
  });
});
