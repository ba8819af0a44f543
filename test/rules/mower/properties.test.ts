import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { GARDEN } from "../../../games/mower/rules/circuit.ts";
import { CIRCUITS } from "../../../games/mower/rules/circuits.ts";
import { courseOf, locate } from "../../../games/mower/rules/course.ts";
import { wallsNear } from "../../../games/mower/rules/ground.ts";
import { gapTo, lengthOf, type Point } from "../../../shared/kit/live/geometry.ts";
import { packInput, unpackInput } from "../../../shared/kit/live/input.ts";
import { SEEDED } from "../seeded.ts";
import { Staged, tuning } from "./staged.ts";

const axis = fc.oneof(fc.integer({ min: -8, max: 8 }), fc.double());
const input = fc
  .record({ x: axis, y: axis, boost: fc.boolean() })
  .map((sent) => unpackInput(packInput(sent))!);
const spell = fc.array(fc.array(input, { maxLength: 2 }), { minLength: 5, maxLength: 5 });
const spells = fc.array(spell, { minLength: 8, maxLength: 8 });
const { radius } = tuning.hull;
const isInGarden = ({ x, y }: Point) => x > 0 && x < GARDEN.width && y > 0 && y < GARDEN.height;

for (const circuit of CIRCUITS) {
  describe(`the ${circuit.id} circuit`, () => {
    it("lets no input enter an obstacle, leave the garden or make a NaN", () => {
      const property = fc.property(fc.nat(), spells, (from, drive) => {
        const race = new Staged(5, { circuits: [circuit] }).until("racing");
        const { crafts } = race.match;
        for (const craft of crafts) Object.assign(craft, circuit.line[from % circuit.line.length]);
        for (const inputs of drive) {
          for (let tick = 0; tick < 30; tick++) {
            for (const craft of race.run(1, inputs).match.crafts) {
              assert.ok(Object.values(craft).every(Number.isFinite) && isInGarden(craft));
              assert.ok(Math.abs(lengthOf(craft.hx, craft.hy) - 1) < 1e-9);
              assert.ok(circuit.obstacles.every((it) => gapTo(it, craft) > radius - 1e-6));
            }
          }
        }
      });
      fc.assert(property, { ...SEEDED, numRuns: 15 });
    });

    it("has no gap in its borders, and so no shortcut", () => {
      const course = courseOf(circuit);
      const reached = [circuit.grid[0]!];
      const seen = new Set<number>();
      for (const point of reached) {
        assert.ok(isInGarden(point));
        const { along } = locate(course, point);
        for (const [dx, dy] of [
          [1, 0],
          [-1, 0],
          [0, 1],
          [0, -1],
        ]) {
          const next = { x: point.x + dx! / 4, y: point.y + dy! / 4 };
          if (wallsNear(circuit, next).some((wall) => gapTo(wall, next) < radius / 2)) continue;
          const leap = Math.abs(locate(course, next).along - along);
          assert.ok(Math.min(leap, course.length - leap) < 3, `${next.x}, ${next.y}`);
          const key = next.x * 1000 + next.y;
          if (!seen.has(key)) reached.push(next);
          seen.add(key);
        }
      }
    });

    it("has its gates in order, each ending inside a border", () => {
      const { gates } = courseOf(circuit);
      assert.ok(gates.every((along, at) => along > (gates[at - 1] ?? 0)));
      for (const end of circuit.gates.flatMap(({ left, right }) => [left, right])) {
        assert.ok(circuit.obstacles.some((it) => gapTo(it, end) < 0));
      }
    });
  });
}

describe("the mower rules", () => {
  it("use no arithmetic that differs between JavaScript engines", () => {
    for (const file of readdirSync("games/mower/rules")) {
      const source = readFileSync(`games/mower/rules/${file}`, "utf8");
      assert.doesNotMatch(source, /Math\.(?!sqrt|abs|min|max|round|floor|ceil)| \*\* /, file);
    }
  });
});
