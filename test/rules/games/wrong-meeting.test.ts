import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ANSWER_LIMIT, verdictsOf } from "../../../examples/wrong-meeting/meeting.ts";
import { PAIRS } from "../../../examples/wrong-meeting/prompts.ts";
import { ROOT } from "../../../scripts/prepare.js";
import { range, sum } from "../../../shared/lists.ts";

const FOLDER = join(ROOT, "examples/wrong-meeting");
const GENERATED = ["dist", "node_modules", "package-lock.json"];
const UNCOUNTED = ["prompts.ts", "README.md", "package.json", "tsconfig.json"];

describe("The example Wrong Meeting", () => {
  it("has under 500 lines besides its prompts, its test included", () => {
    const counted = readdirSync(FOLDER).filter(
      (name) => ![...UNCOUNTED, ...GENERATED].includes(name),
    );
    const lines = sum(
      counted.map((file) => readFileSync(join(FOLDER, file), "utf8").split("\n").length - 1),
    );
    assert.ok(lines > 0 && lines < 500, `It has ${lines}`);
  });

  it("has at least 40 pairs, no occasion twice, and stock answers that a person could type", () => {
    assert.ok(PAIRS.length >= 40);
    const names = PAIRS.flatMap(({ occasions }) => Object.keys(occasions));
    assert.equal(new Set(names).size, PAIRS.length * 2);
    for (const { questions, occasions } of PAIRS) {
      const stocks = Object.values(occasions);
      assert.deepEqual(
        [questions, stocks, ...stocks].map((it) => it.length),
        [2, 2, 2, 2],
      );
      assert.deepEqual(
        stocks.flat(2).filter((it) => !it || it.length > ANSWER_LIMIT),
        [],
      );
    }
  });

  it("catches a stray with two fingers of others, and with three at a table of nine", () => {
    const verdictOn = (seats: number, fingers: number) =>
      verdictsOf({
        strays: [0, 1],
        suspects: range(seats).map((it) => (it <= fingers ? 0 : null)),
      })[0];
    assert.deepEqual(verdictOn(8, 1), ["passed", "realised"]);
    assert.deepEqual(verdictOn(8, 2), ["caught", "realised"]);
    assert.deepEqual(verdictOn(9, 2), ["passed", "realised"]);
    assert.deepEqual(verdictOn(9, 3), ["caught", "realised"]);
  });
});
