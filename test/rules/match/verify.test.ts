import assert from "node:assert/strict";
import { NO_INPUT, packInput } from "../../../shared/kit/live/input.ts";
import { drawLot } from "../../../shared/match/fairness.ts";
import type { InputChange, LiveEntry, MatchRecord } from "../../../shared/match/record.ts";
import { verifyRecord, type Witness } from "../../../shared/match/verify.ts";
import { gameById } from "../../support/catalog.ts";
import { playQuidditch, playRace } from "./played.ts";

const OTHER = "77".repeat(32);
const STILL = packInput(NO_INPUT);

function failures(record: MatchRecord, witness?: Witness): string[] {
  const checks = verifyRecord(gameById(record.game), record, witness);
  return Object.entries<boolean | undefined>(checks).flatMap(([name, verdict]) =>
    (verdict ?? true) ? [] : [name],
  );
}

describe("Verifying a record", () => {
  const race = playRace().record;
  const flight = playQuidditch().record;
  const witness = {
    commitment: race.commitment,
    contributions: [{ seat: 0, randomness: race.contributions[0]! }],
  };

  it("passes an honest one, and says what it could not check", () => {
    for (const record of [race, flight]) {
      const game = gameById(record.game);
      const alone = { commitment: true, seed: true, log: true, result: true };
      assert.deepEqual(verifyRecord(game, record), {
        ...alone,
        witnessed: undefined,
        contribution: undefined,
      });
      assert.deepEqual(verifyRecord(game, record, witness), {
        ...alone,
        witnessed: true,
        contribution: true,
      });
    }
  });

  it("passes an abandoned one", () => {
    for (const record of [race, flight]) {
      const log = record.log.slice(0, 2);
      assert.deepEqual(failures({ ...record, status: "abandoned", result: undefined, log }), []);
    }
  });

  it("fails a changed secret or contribution", () => {
    assert.deepEqual(failures({ ...race, secret: OTHER }), ["commitment", "seed"]);
    assert.deepEqual(failures({ ...race, contributions: [OTHER, ""] }), ["seed"]);
  });

  it("fails one that agrees with itself, where a witness saw otherwise", () => {
    const unplayed = { ...race, status: "abandoned" as const, result: undefined, log: [] };
    const otherSecret = { ...unplayed, ...drawLot(OTHER, race.contributions) };
    const leftOut = { ...unplayed, ...drawLot(race.secret, ["", ""]) };
    assert.deepEqual([failures(otherSecret), failures(leftOut)], [[], []]);
    assert.deepEqual(failures(otherSecret, witness), ["witnessed"]);
    assert.deepEqual(failures(leftOut, witness), ["contribution"]);
  });

  it("fails an action that is unknown, out of turn or after the end", () => {
    for (const log of [
      race.log.with(0, { seat: 0, action: { kind: "teleport" } }),
      race.log.with(0, { seat: 1, action: { kind: "roll" } }),
      [...race.log, race.log[0]!],
    ]) {
      assert.deepEqual(failures({ ...race, log }), ["log"]);
    }
  });

  const illegalInputs: Record<string, InputChange> = {
    "that no stick gives": [0, 0, -1],
    "from no seat": [0, 9, STILL],
    "from a seat that is no number": [0, "length" as never, STILL],
    "written as text": [0, 0, `${STILL}` as never],
    "three at a time": [0, 0, STILL, STILL, STILL],
    "faster than time": [0, 0, STILL, STILL],
    "beyond the end": [10, 0, STILL],
  };
  for (const [name, change] of Object.entries(illegalInputs)) {
    it(`fails inputs ${name}`, () => {
      assert.deepEqual(failures({ ...flight, log: [{ tick: 10, inputs: [change] }] }), ["log"]);
    });
  }

  it("fails a live log that runs backwards, or on after the end", () => {
    const end = (flight.log.at(-1) as LiveEntry).tick;
    for (const tick of [1, end + 1]) {
      assert.deepEqual(failures({ ...flight, log: [...flight.log, { tick, inputs: [] }] }), [
        "log",
      ]);
    }
  });

  it("fails a result that the log does not produce", () => {
    for (const record of [race, flight]) {
      for (const change of [
        { result: { places: [2, 2], winners: [] } },
        { log: record.log.slice(0, -1) },
        { status: "abandoned" as const, result: undefined },
      ]) {
        assert.deepEqual(failures({ ...record, ...change }), ["result"]);
      }
    }
  });
});
