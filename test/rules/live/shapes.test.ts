import assert from "node:assert/strict";
import { setFlagsFromString } from "node:v8";
import { runInThisContext } from "node:vm";
import { inputFor } from "../../../shared/kit/live/input.ts";
import { Random } from "../../../shared/kit/random.ts";
import { range } from "../../../shared/lists.ts";
import { gameById, RULES_IDS } from "../../support/catalog.ts";

setFlagsFromString("--allow-natives-syntax");
const haveOneShape = runInThisContext("(one, other) => %HaveSameMap(one, other)") as (
  one: object,
  other: object,
) => boolean;

function unlikeParts(one: unknown, other: unknown, path: string): string[] {
  if (one === other || typeof one !== "object" || one === null) return [];
  const own = Array.isArray(one) || haveOneShape(one, other as object) ? [] : [path];
  return own.concat(
    Object.entries(one).flatMap(([key, part]) =>
      unlikeParts(part, Reflect.get(other as object, key), `${path}.${key}`),
    ),
  );
}

// Node.js 20 gives each `{ ...some, more }` a shape of its own, and every function that is handed
// such objects becomes about three times as slow, for all matches. `{ more, ...some }` is safe.
describe("Two matches of a live game have objects of the same shapes", () => {
  for (const id of RULES_IDS) {
    const game = gameById(id);
    if (game.kind !== "live") continue;
    const isSteering = (state: unknown, seat: number) =>
      game.steerers?.(state).includes(seat) ?? true;
    it(id, () => {
      const seats = game.box.maxPlayers;
      const options = game.resolveOptions({});
      const inputs = range(seats).map(() => [inputFor(1, 0.5, false)]);
      // Only code that has run a few times is affected.
      const [one, other] = range(20)
        .map(() => {
          const random = new Random("00".repeat(32));
          const state = game.setUp(seats, options, random, game.rulesVersion);
          const steering = () => inputs.map((it, seat) => (isSteering(state, seat) ? it : []));
          range(240).forEach(() => game.step(state, steering(), random));
          return { state, view: game.view(state) };
        })
        .slice(-2);
      assert.deepEqual(unlikeParts(one, other, ""), []);
    });
  }
});
