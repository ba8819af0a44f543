import { itemAt } from "#kit/rules";
import type { Motion } from "#kit/screen";
import { moveSeeker } from "../rules/flight.ts";
import type { QuidditchOptions } from "../rules/options.ts";
import type { ChaseView } from "../rules/schema.ts";

export const motion: Motion<QuidditchOptions, ChaseView> = {
  drawn: ["x", "y", "vx", "vy"],
  move: (seeker, input, { levelIndex }, { levels, tuning }) =>
    moveSeeker(seeker, [input], itemAt(levels, levelIndex), tuning),
};
