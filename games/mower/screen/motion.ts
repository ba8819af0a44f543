import { itemAt } from "#kit/rules";
import type { Motion } from "#kit/screen";
import { moveMower } from "../rules/driving.ts";
import type { MowerOptions } from "../rules/options.ts";
import type { MowerView } from "../rules/schema.ts";

export const motion: Motion<MowerOptions, MowerView> = {
  drawn: ["x", "y", "vx", "vy", "hx", "hy"],
  move: (mower, input, { lawn, round }, { circuits, tuning }) =>
    moveMower(mower, [input], lawn, itemAt(circuits, round - 1), tuning),
};
