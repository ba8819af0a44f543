import assert from "node:assert/strict";
import { test } from "node:test";
import { itemAt } from "game-night/rules";
import { conformanceOf, startMatch } from "game-night/testing";
import en from "./en.ts";
import game from "./rules.ts";

for (const [name, check] of Object.entries(conformanceOf(game, { en }))) {
  await test(`Last Biscuit ${name}`, check);
}

await test("Whoever takes the last biscuit wins", () => {
  const match = startMatch(game, { seats: 2, options: { biscuits: 5 } });
  match.play(itemAt(match.due, 0), { count: 3 });
  const second = itemAt(match.due, 0);
  const events = match.play(second, { count: 2 });
  assert.deepEqual(events, [{ kind: "helping", seat: second, count: 2 }]);
  assert.deepEqual(match.result?.winners, [second]);
});

await test("Nobody takes more than the plate has", () => {
  const match = startMatch(game, { seats: 2, options: { biscuits: 5 } });
  match.play(itemAt(match.due, 0), { count: 3 });
  const outcome = match.play(itemAt(match.due, 0), { count: 3 });
  assert.deepEqual(outcome, { refusal: { code: "too-greedy", left: 2 } });
  assert.equal(match.view.left, 2);
});
