import assert from "node:assert/strict";
import { parseOption, parseOptions, type OptionRanges } from "../../../shared/kit/options.ts";
import { refusalOf, sentenceOf } from "../../support/outcomes.ts";

const RANGES: OptionRanges = {
  fuel: { kind: "count", min: 5, max: 200 },
  fast: { kind: "switch" },
  bots: { kind: "choice", choices: ["easy", "hard"] },
};

const read = (key: string, typed: string) => parseOption(RANGES, key, typed);

describe("Options", () => {
  it("take a count up to both ends of its range, and give the range beyond", () => {
    assert.deepEqual([read("fuel", "5"), read("fuel", " 200 ")], [5, 200]);
    for (const typed of ["4", "201", ""])
      assert.match(sentenceOf(read("fuel", typed)), /fuel.* 5 to 200/);
  });

  it("take a switch in the usual words", () => {
    for (const typed of ["true", "On", " YES "]) assert.equal(read("fast", typed), true);
    for (const typed of ["false", "Off", " NO "]) assert.equal(read("fast", typed), false);
    assert.match(sentenceOf(read("fast", "maybe")), /fast.*true or false/);
  });

  it("take a choice in any case, and list the choices otherwise", () => {
    assert.equal(read("bots", " Hard "), "hard");
    assert.match(sentenceOf(read("bots", "true")), /bots.*easy or hard/);
  });

  it("refuse an unknown key, even one that every object has, and list the known", () => {
    for (const key of ["speed", "__proto__", "constructor"]) {
      assert.deepEqual(refusalOf(read(key, "1")), {
        code: "no-such-option",
        key,
        known: ["fuel", "fast", "bots"],
      });
    }
  });

  it("read KEY=VALUE pairs, of which the last counts", () => {
    assert.deepEqual(parseOptions(RANGES, ["fuel=9", "fast=off", " fuel = 12"]), {
      fuel: 12,
      fast: false,
    });
  });

  it("refuse all the pairs if one is wrong", () => {
    for (const pair of ["fuel", "fuel=", "fuel=9=9"]) {
      assert.equal(refusalOf(parseOptions(RANGES, ["fast=on", pair])).code, "not-in-range");
    }
  });
});
