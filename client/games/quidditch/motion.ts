import { moveSeeker } from "../../../shared/games/quidditch/flight.ts";
import type { QuidditchOptions } from "../../../shared/games/quidditch/options.ts";
import type { QuidditchView } from "../../../shared/games/quidditch/schema.ts";
import { itemAt } from "../../../shared/lists.ts";
import type { Motion } from "../../net/predictor.ts";

export const motion: Motion<QuidditchOptions, QuidditchView> = {
  drawn: ["x", "y", "vx", "vy"],
  move: (seeker, input, { levelIndex }, { levels, tuning }) =>
    moveSeeker(seeker, [input], itemAt(levels, levelIndex), tuning),
};
