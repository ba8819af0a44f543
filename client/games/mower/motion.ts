import { moveMower } from "../../../shared/games/mower/driving.ts";
import type { MowerOptions } from "../../../shared/games/mower/options.ts";
import type { MowerView } from "../../../shared/games/mower/schema.ts";
import { itemAt } from "../../../shared/lists.ts";
import type { Motion } from "../../net/predictor.ts";

export const motion: Motion<MowerOptions, MowerView> = {
  drawn: ["x", "y", "vx", "vy", "hx", "hy"],
  move: (mower, input, { lawn, round }, { circuits, tuning }) =>
    moveMower(mower, [input], lawn, itemAt(circuits, round - 1), tuning),
};
