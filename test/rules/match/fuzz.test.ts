import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { runInThisContext } from "node:vm";
import fc from "fast-check";
import * as z from "zod/mini";
import { parseRecord } from "../../../shared/match/parse-record.ts";
import type { MatchRecord } from "../../../shared/match/record.ts";
import { verifyRecord } from "../../../shared/match/verify.ts";
import { catalog, GAME_IDS, gameById } from "../../support/catalog.ts";
import { storedRecord } from "../../support/hard-records.ts";
import { SEEDED } from "../seeded.ts";

/** For a longer hunt: `FUZZ_RUNS=20000 FUZZ_SEED=1 npx mocha test/rules/match/fuzz.test.ts -t 0`. */
const { FUZZ_RUNS = 150, FUZZ_SEED = SEEDED.seed } = process.env;
const RUNS = { numRuns: Number(FUZZ_RUNS), seed: Number(FUZZ_SEED) };
/** Past the countdown, and short enough to replay hundreds of times. */
const LIVE_ENTRIES = 6;
/** Tuning can make a step endless, which the command's limits are for. Here it only ends the run. */
const ENDLESS_MS = 250;

const oddValue = fc.oneof(
  fc.constantFrom<unknown>(null, true, "", "0", "1", "length", "__proto__", [], [0], [[1]], {}),
  fc.constantFrom<unknown>(0, -1, 0.5, 1e9, 1e15, -1e308, 1e308, { toString: 0, valueOf: 0 }),
  fc.integer({ min: 0, max: 600 }),
  fc.jsonValue({ maxDepth: 2 }),
);

/** `steps` lead down into a value, each choosing among the keys that it finds. */
const mutation = fc.record({
  steps: fc.array(fc.nat(), { minLength: 1, maxLength: 7, size: "max" }),
  kind: fc.constantFrom("replace", "replace", "quote", "wrap", "drop", "repeat"),
  value: oddValue,
});
type Mutation = typeof mutation extends fc.Arbitrary<infer Value> ? Value : never;

function mutate(node: unknown, { steps: [step, ...steps], kind, value }: Mutation): unknown {
  const entries =
    typeof node === "object" && node !== null ? Object.entries<unknown>({ ...node }) : [];
  if (step === undefined || entries.length === 0) {
    return kind === "quote" ? JSON.stringify(node) : kind === "wrap" ? [node] : value;
  }
  const at = step % entries.length;
  const [key, child] = entries[at]!;
  if (steps.length === 0 && kind === "drop") entries.splice(at, 1);
  else if (steps.length === 0 && kind === "repeat") entries.splice(at, 0, [key, child]);
  else entries[at] = [key, mutate(child, { steps, kind, value })];
  return Array.isArray(node) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

function passes(json: string): boolean {
  const parsed = parseRecord(json, catalog);
  if ("flaw" in parsed) {
    assert.match(JSON.stringify(parsed.flaw), /^[\w"{}:,.@/-]{1,200}$/);
    return false;
  }
  const { commitment, seed, log, result } = verifyRecord(parsed.game, parsed.record);
  return [commitment, seed, log, result].every(Boolean);
}

function passesInTime(json: string): boolean {
  try {
    Object.assign(globalThis, { fuzzed: () => passes(json) });
    return runInThisContext("fuzzed()", { timeout: ENDLESS_MS }) as boolean;
  } catch (error) {
    if ((error as { code?: string }).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return false;
    throw error;
  } finally {
    Reflect.deleteProperty(globalThis, "fuzzed");
  }
}

/** As docs/fairness.md has it. */
const LOGS = {
  turn: z.array(
    z.union([
      z.object({ seat: z.int(), action: z.object({ kind: z.string() }) }),
      z.object({ timeUp: z.int(), counts: z.optional(z.array(z.int())) }),
      z.object({ prompts: z.array(z.string()) }),
      z.object({ latecomer: z.int() }),
    ]),
  ),
  live: z.array(z.object({ tick: z.int(), inputs: z.array(z.tuple([z.int(), z.int()], z.int())) })),
};

const RECORDS = readdirSync(new URL("../../fixtures/records", import.meta.url));

for (const id of GAME_IDS.filter((it) => RECORDS.includes(`${it}.json`))) {
  describe(`A mangled record of ${id}`, () => {
    const { kind } = gameById(id);
    const whole = storedRecord(id);
    const cutShort = { status: "abandoned", result: undefined } as const;
    const record: MatchRecord =
      kind === "live" ? { ...whole, ...cutShort, log: whole.log.slice(0, LIVE_ENTRIES) } : whole;
    const json = JSON.stringify(record);
    const withMangled = (field: keyof MatchRecord, changes: Mutation[]) =>
      JSON.stringify({ ...record, [field]: changes.reduce(mutate, record[field]) });
    const few = fc.array(mutation, { minLength: 1, maxLength: 2 });

    before(() => assert.ok(passes(json)));

    it("gets a verdict or a flaw, wherever its values or its text are changed", () => {
      const mangled = fc.oneof(
        few.map((changes) => JSON.stringify(changes.reduce(mutate, record))),
        few.map((changes) => withMangled("options", changes)),
        fc
          .tuple(fc.nat(json.length), fc.nat(9), fc.string({ unit: "binary", maxLength: 3 }))
          .map(([at, cut, typed]) => json.slice(0, at) + typed + json.slice(at + cut)),
      );
      fc.assert(
        fc.property(mangled, (text) => void passesInTime(text)),
        RUNS,
      );
    });

    it("passes only with a log of the documented shape", () => {
      fc.assert(
        fc.property(few, (changes) => {
          const text = withMangled("log", changes);
          const { log } = JSON.parse(text) as MatchRecord;
          return !passes(text) || LOGS[kind].safeParse(log).success;
        }),
        RUNS,
      );
    });

    it("never passes with another lot or ending", () => {
      const field = fc.constantFrom(
        "secret",
        "commitment",
        "contributions",
        "seed",
        "status",
        "result",
      );
      fc.assert(
        fc.property(field, mutation, (name, change) => {
          const text = withMangled(name, [change]);
          return text === json || !passes(text);
        }),
        RUNS,
      );
    });
  });
}
