import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import type { AnyGame } from "../../../shared/kit/contract.ts";
import { range } from "../../../shared/lists.ts";
import type { ActionEntry, LiveEntry } from "../../../shared/match/record.ts";
import { HABITS } from "../../fixtures/logs/habits.ts";
import { hashOf, momentsOf, readKept, type Moment, type Played } from "../../fixtures/logs/kept.ts";
import { notableValues, tableSizes } from "../../fixtures/logs/playing.ts";
import { RULES_IDS, gameById } from "../../support/catalog.ts";
import { sameEverywhere } from "../../../testing/same-everywhere.ts";
import { randomFrom } from "../seeded.ts";

const each = (key: string, values: unknown[]) => values.map((it) => `${key} ${String(it)}`);

for (const id of RULES_IDS) {
  const game = gameById(id);
  for (const version of range(game.rulesVersion + 1).slice(1)) {
    describe(`The logs kept for version ${version} of ${id}`, () => {
      const { fields = [], matches = [] } = readKept(id, version) ?? {};

      it("are there", () => {
        assert.ok(matches.length >= 50, "Add them with `npx tsx test/fixtures/logs/add.ts`.");
        for (const match of matches) assert.equal(match.rulesVersion, version);
      });

      it("give every event and view that they did, and reach every corner of the rules", () => {
        const seen = new Set<string>();
        for (const [number, match] of matches.entries()) {
          const moments = sameEverywhere(() => [...momentsOf(game, match)]);
          const changed = `Log ${number} plays differently. A change needs a new rulesVersion.`;
          assert.deepEqual(moments.at(-1)?.result, match.result, changed);
          assert.equal(hashOf(moments, fields), match.hash, changed);
          for (const mark of marksOf(game, match, moments)) seen.add(mark);
        }
        const missing = [...wantedOf(game), ...(HABITS[id]?.corners ?? [])].filter(
          (it) => !seen.has(it),
        );
        assert.deepEqual(missing, []);
      });
    });
  }
}

function wantedOf(game: AnyGame): string[] {
  return [
    ...each("seats", tableSizes(game)),
    ...Object.entries(game.optionRanges).flatMap(([key, option]) =>
      each(`option ${key}`, notableValues(option)),
    ),
    ...(game.kind === "live" ? each("inputs", [0, 1, 2]) : []),
    ...(game.kind === "turn" && game.phase ? ["a phase that ran out"] : []),
    ...(game.kind === "turn" && !game.phase && game.safeAction !== game.botAction
      ? ["a seat left to the timer"]
      : []),
  ];
}

function* marksOf(game: AnyGame, { seats, options, log }: Played, moments: Moment[]) {
  yield `seats ${seats.length}`;
  for (const [key, value] of Object.entries(options)) yield* each(`option ${key}`, [value]);
  for (const event of moments.flatMap(({ events }) => events)) {
    yield event.kind;
    for (const [key, value] of Object.entries(event)) yield* each(key, [value]);
  }

  const { places, winners } = moments.at(-1)!.result!;
  yield `ranked ${places.length}`;
  if (new Set(places).size < places.length) yield "tie";
  if (winners.length !== 1) yield winners.length === 0 ? "no winner" : "several winners";

  if (game.kind === "live") {
    for (const { inputs } of log as LiveEntry[]) {
      for (const [_tick, _seat, ...held] of inputs) yield `inputs ${held.length}`;
    }
    return;
  }
  if (log.some((entry) => "timeUp" in entry)) yield "a phase that ran out";
  if (game.phase) return;
  const random = randomFrom("timer");
  const known = { options, secret: undefined };
  const present = (log as ActionEntry[]).filter(
    ({ seat, action }, at) =>
      !isDeepStrictEqual(action, game.safeAction?.(moments[at]!.view, seat, random, known)),
  );
  if (new Set(present.map(({ seat }) => seat)).size < seats.length)
    yield "a seat left to the timer";
}
