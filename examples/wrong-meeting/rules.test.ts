import assert from "node:assert/strict";
import { test } from "node:test";
import { range } from "game-night/rules";
import { conformanceOf, startMatch } from "game-night/testing";
import en from "./en.ts";
import game from "./rules.ts";

const checks = conformanceOf(game, { en }, { isSecret: (_, view) => view.phase !== "fingers" });
for (const [name, check] of Object.entries(checks)) await test(name, check);

await test("A stray stays hidden until unmasked, and scores most by owning up", () => {
  const match = startMatch(game, { seats: 5, options: { rounds: 1 } });
  const secrets = range(5).map((seat) => match.secretOf(seat));
  const stray = secrets.findIndex((it) => secrets.indexOf(it) === secrets.lastIndexOf(it));
  const after = (steps: number): number => (stray + steps) % 5;
  while (match.view.phase !== "accuse") match.timeUp();
  assert.deepEqual([match.due, match.view.occasions], [range(5), []]);
  [0, 0, 2, 1, 1].forEach((suspect, at) => match.play(after(at), { suspect: after(suspect) }));
  assert.deepEqual([match.view.strays, match.view.occasions], [[], [secrets[after(1)]]]);
  while (!match.result) match.timeUp();
  assert.deepEqual(
    range(5).map((at) => match.view.points[after(at)]),
    [8, 2, -1, 0, 0],
  );
});
