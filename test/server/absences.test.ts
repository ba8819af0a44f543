import assert from "node:assert/strict";
import { mock } from "node:test";
import { AbsenceTimer } from "../../server/rooms/live/absence-timer.ts";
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

describe("Someone whose connection keeps dropping", () => {
  it("is waited for 15 seconds in all, and afresh once it has held for a while", () => {
    const timer = new AbsenceTimer(1);
    const story: [seconds: number, isConnected: boolean, expected: string][] = [
      [0, true, "here"],
      [1, false, "offline"],
      [9, true, "here"],
      [10, false, "offline"],
      [16, false, "offline"],
      [17, false, "stand-in"],
      [18, true, "here"],
      [20, false, "stand-in"],
      [21, true, "here"],
      [32, false, "offline"],
      [46, false, "offline"],
    ];
    for (const [seconds, isOn, expected] of story)
      assert.equal(timer.check(seconds * 1000, isOn, isOn), expected, `After ${seconds} s`);
  });
});
