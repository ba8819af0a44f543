import assert from "node:assert/strict";
import { parseRecord, type Flaw } from "../../../shared/match/parse-record.ts";
import { catalog, GAME_IDS, gameById } from "../../support/catalog.ts";
import { alteredRace, longestLive, nested, storedRecord } from "../../support/hard-records.ts";

function flawOf(record: object | string): Flaw | undefined {
  const json = typeof record === "string" ? record : JSON.stringify(record);
  const parsed = parseRecord(json, catalog);
  return "flaw" in parsed ? parsed.flaw : undefined;
}

describe("Reading a record", () => {
  const race = storedRecord("mower");

  it("takes every option that a host can choose, and the longest Quidditch", () => {
    for (const id of GAME_IDS) {
      const game = gameById(id);
      for (const [key, range] of Object.entries(game.optionRanges)) {
        const values =
          range.kind === "count"
            ? [range.min, range.max]
            : range.kind === "choice"
              ? range.choices
              : [true, false];
        for (const value of values) {
          const options = game.resolveOptions({ [key]: value });
          assert.equal(flawOf({ ...storedRecord(id), options }), undefined, `${id} ${key}`);
        }
      }
    }
    assert.equal(flawOf(longestLive("quidditch")), undefined);
  });

  it("calls an unknown game, version or format unavailable, whatever else it holds", () => {
    const known = { format: 1, game: "mower", rulesVersion: 1 };
    for (const change of [
      { game: "chess" },
      { game: "constructor" },
      { rulesVersion: 9 },
      { rulesVersion: 0 },
      { format: 2 },
    ]) {
      const stamp = { ...known, ...change };
      assert.deepEqual(flawOf(stamp), { code: "unavailable", ...stamp });
    }
  });

  it("names a field of the wrong shape, however deep", () => {
    const format = { valueOf: 0, toString: 0 };
    assert.deepEqual(flawOf({ ...race, format }), { code: "wrong-field", field: "format" });
    assert.deepEqual(flawOf(alteredRace(/"places":\[/, `"places":[${nested(50_000)},`)), {
      code: "wrong-field",
      field: "result.places.0",
    });
  });

  it("refuses an option that the game does not offer", () => {
    for (const rounds of ["1e9", "1", "2.5", '"2"', "null", nested(50_000)]) {
      const json = alteredRace(/"rounds":2/, `"rounds":${rounds}`);
      assert.deepEqual(flawOf(json), { code: "wrong-option", key: "rounds" });
    }
  });

  it("refuses more or fewer seats than the box has", () => {
    for (const length of [1, 6]) {
      const seats = Array.from({ length }, () => race.seats[0]);
      assert.deepEqual(flawOf({ ...race, seats }), { code: "wrong-seats", min: 2, max: 5 });
    }
  });

  it("refuses a live log of over an hour", () => {
    const log = [{ tick: 1e15, inputs: [] }];
    assert.deepEqual(flawOf({ ...race, log }), { code: "too-long", minutes: 60 });
  });
});
