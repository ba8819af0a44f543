import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import quidditch from "../../../games/quidditch/rules/index.ts";
import { solidsOf } from "../../../games/quidditch/rules/level.ts";
import { gapTo, isInside } from "../../../shared/kit/live/geometry.ts";
import { packInput, unpackInput } from "../../../shared/kit/live/input.ts";
import { SEEDED } from "../seeded.ts";
import { Wire } from "../../../testing/wire.ts";
import { onLevel, RIGHT, Staged, tuning } from "./staged.ts";

const axis = fc.oneof(fc.integer({ min: -8, max: 8 }), fc.double());
const input = fc
  .record({ x: axis, y: axis, boost: fc.boolean() })
  .map((sent) => unpackInput(packInput(sent))!);
const inputs = fc.array(input, { maxLength: 2 });
const speed = fc.integer({ min: -500, max: 500 });
const spell = fc.record({
  seats: fc.tuple(inputs, inputs),
  ticks: fc.integer({ min: 1, max: 50 }),
  /** Far harder than anything in the game can throw a seeker. */
  fling: fc.option(fc.record({ vx: speed, vy: speed }), { freq: 2 }),
});
const flights = fc.record({
  level: fc.integer({ min: 1, max: 7 }),
  seed: fc.string(),
  spells: fc.array(spell, { minLength: 8, maxLength: 16 }),
});
type Flight = typeof flights extends fc.Arbitrary<infer Value> ? Value : never;

function fly({ level, seed, spells }: Flight, check?: (game: Staged) => void) {
  const game = new Staged(onLevel(level), {}, seed).toGo();
  for (const { seats, ticks, fling } of spells) {
    Object.assign(game.first, fling);
    for (let tick = 0; tick < ticks; tick++) {
      game.step(seats);
      check?.(game);
    }
  }
  return game;
}

describe("Quidditch: whatever the inputs", () => {
  it("nothing leaves the pitch, enters a wall or becomes NaN", () => {
    const check = ({ options, match: { seekers, hunters, snitch } }: Staged) => {
      const level = options.levels[0]!;
      for (const body of [...seekers, ...hunters, snitch!]) {
        assert.ok(Number.isFinite(body.x + body.y + body.vx + body.vy));
        assert.ok(isInside(level.pitch, body));
        assert.ok(solidsOf(level).every((wall) => gapTo(wall, body) > tuning.seekerRadius - 1e-9));
      }
    };
    fc.assert(
      fc.property(flights, (flight) => void fly(flight, check)),
      SEEDED,
    );
  });

  it("the rules use no arithmetic that differs between engines", () => {
    const exact = /Math\.(sqrt|abs|sign|min|max|floor|ceil|round)\b/g;
    for (const folder of ["games/quidditch/rules", "shared/kit/live"]) {
      const url = new URL(`../../../${folder}/`, import.meta.url);
      for (const file of readdirSync(url)) {
        const code = readFileSync(new URL(file, url), "utf8").replaceAll(/\/\*[^]*?\*\//g, "");
        assert.doesNotMatch(code.replaceAll(exact, ""), /\bMath\b|\*\*|\bDate\b/, file);
      }
    }
  });
});

describe("Quidditch: the view", () => {
  it("shares nothing with the match", () => {
    const game = new Staged({ firstLevel: 6 }).catchWith(0).toGo();
    const { view } = game;
    const before = structuredClone(view);
    game.run(30, RIGHT).catchWith(1).match.cards[0]!.moves.fill(9);
    assert.deepEqual(view, before);
  });

  it("takes the snitch off the wire again for the next countdown", () => {
    const wire = new Wire(quidditch.ViewSchema);
    const game = new Staged().catchWith(0);
    const hasSnitch = () => (
      wire.send(game.view),
      (wire.received as typeof game.view).snitch !== undefined
    );
    assert.ok(hasSnitch());
    game.run(tuning.cardTicks);
    assert.ok(!hasSnitch());
  });
});
