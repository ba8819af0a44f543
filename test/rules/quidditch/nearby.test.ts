import assert from "node:assert/strict";
import { solidsOf } from "../../../games/quidditch/rules/level.ts";
import { slideIn, solidsNear } from "../../../games/quidditch/rules/nearby.ts";
import { resolveOptions } from "../../../games/quidditch/rules/options.ts";
import { slide } from "../../../shared/kit/live/collisions.ts";
import { gapTo } from "../../../shared/kit/live/geometry.ts";
import { randomFrom } from "../seeded.ts";

describe("Quidditch: leaving out the walls that are far away", () => {
  const { levels, tuning } = resolveOptions({});
  const hull = { radius: tuning.seekerRadius, bounce: tuning.wallBounce };

  it("changes no move, and hides nothing from the snitch", () => {
    const random = randomFrom("walls");
    const span = (most: number) => (most * (random.below(2001) - 1000)) / 1000;
    for (const level of levels) {
      const walls = solidsOf(level);
      const body = { ...level.starts[0]!, vx: 0, vy: 0 };
      for (let tick = 0; tick < 3000; tick++) {
        if (tick % 40 === 0) Object.assign(body, { vx: span(0.4), vy: span(0.4) });
        const [expected, by] = [{ ...body }, { x: body.vx, y: body.vy }];
        slide(expected, by, hull, walls);
        slideIn(level, body, by, hull);
        assert.deepEqual(body, expected);
        const seen = walls.filter((wall) => gapTo(wall, body) < tuning.snitchWallSight);
        assert.ok(seen.every((wall) => solidsNear(level, body).includes(wall)));
      }
    }
  });
});
