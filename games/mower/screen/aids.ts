import { gapTo, inputFor, itemAt, type Input, type Point } from "#kit/rules";
import type { Aids, Press, Risk } from "#kit/screen";
import type { Grounds } from "../rules/circuit.ts";
import { courseOf, locate } from "../rules/course.ts";
import type { Driven } from "../rules/driving.ts";
import { isMuddy, wallsNear } from "../rules/ground.ts";
import type { MowerOptions } from "../rules/options.ts";
import type { MowerView } from "../rules/schema.ts";

/** How far from its heading a button points the stick, in radians. */
const TURNS = { none: 0, left: -0.7, right: 0.7 };
const EIGHTH = Math.PI / 4;
/** Short of dead astern, where the mower picks its own side to swing to. */
const ASTERN = Math.PI - 0.4;

/** In mower-lengths: how far ahead the assist feels in a race, by what steps, and the berth it wants. */
const RACE_SIGHT = 3;
const STEP = 0.5;
const BERTH = 0.55;
/** How long a mower carries on as it was going, in seconds. */
const DRIFT = 0.08;
/** The cosine from its heading to the stick. A bend must not throw a mower into reverse. */
const NEARLY_REVERSING = -0.2;
const RISKS = { mud: 0.1, reversing: 1, offCourse: 0.2 };

/** A mower turns on the spot, so either button frees it from a hedge. Both back it away. */
export function twoButtons({ hx, hy }: Driven, press: Press): Input {
  const heading = Math.atan2(hy, hx);
  // Reversing always swings the nose. Swung to and fro about a compass point, it goes straight.
  const swing = heading < Math.round(heading / EIGHTH) * EIGHTH ? ASTERN : -ASTERN;
  const angle = heading + (press === "both" ? swing : TURNS[press]);
  const [x, y] = [Math.cos(angle), Math.sin(angle)];
  // At the edge of the stick's square, rounding neither slows the mower nor makes it wander.
  const edge = Math.max(Math.abs(x), Math.abs(y));
  return inputFor(x / edge, y / edge, false);
}

/** Of whatever blocks a mower or bogs it down: the sooner, the worse. */
export function riskOn(grounds: Grounds, { x, y, vx, vy, hx, hy }: Driven, sight: number): Risk {
  return (way) => {
    let risk = way.x * hx + way.y * hy < NEARLY_REVERSING ? RISKS.reversing : 0;
    for (let reach = STEP; reach <= sight; reach += STEP) {
      const spot: Point = { x: x + vx * DRIFT + way.x * reach, y: y + vy * DRIFT + way.y * reach };
      if (wallsNear(grounds, spot).some((wall) => gapTo(wall, spot) < BERTH)) {
        return risk + 1 - (reach - STEP) / sight;
      }
      if (isMuddy(grounds, spot)) risk += RISKS.mud;
    }
    return risk;
  };
}

export const aids: Aids<MowerOptions, MowerView> = {
  twoButtons,
  riskFor(mower, { round }, { circuits }) {
    const circuit = itemAt(circuits, round - 1);
    const riskOf = riskOn(circuit, mower, RACE_SIGHT);
    const course = locate(courseOf(circuit), mower).way;
    // Too little to bend the stick by itself. It chooses the side on which to pass.
    return (way) => riskOf(way) - RISKS.offCourse * (way.x * course.x + way.y * course.y);
  },
};
