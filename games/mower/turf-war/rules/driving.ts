import type { Input } from "#kit/rules";
import type { Grounds } from "../../rules/circuit.ts";
import { drive } from "../../rules/driving.ts";
import type { Tuning } from "./options.ts";
import type { TurfCraft } from "./schema.ts";

/** The classic drive for one tick, on the server and in the client's prediction alike. */
export function moveMower(
  craft: TurfCraft,
  inputs: readonly Input[],
  yard: Grounds,
  tuning: Tuning,
): void {
  const grass = craft.inLongGrass ? tuning.brand.longGrass : 1;
  drive(craft, inputs, tuning.brand, () => grass, yard, tuning);
}
