import type { Point, Wall } from "#kit/rules";
import { GARDEN, type Grounds } from "../../rules/circuit.ts";
import { bed, patch, pond, tree } from "../../rules/features.ts";
import type { PrizeKind } from "./schema.ts";

/** Where one round is played, and what is different about it. */
export interface Yard extends Grounds {
  readonly id: "green" | "orchard" | "pond";
  readonly prizes: readonly PrizeKind[];
  /** How many times its shares count. */
  readonly worth: number;
}

/** Half a turn about the garden's middle, which takes one team's end to the other's. */
export function opposite({ x, y }: Point): Point {
  return { x: GARDEN.width - x, y: GARDEN.height - y };
}

function inPairs<Feature extends Wall>(...features: Feature[]): Feature[] {
  return features.flatMap((it) => [it, { ...it, from: opposite(it.from), to: opposite(it.to) }]);
}

/** Each looks the same from both ends. */
export const YARDS: readonly Yard[] = [
  {
    id: "green",
    obstacles: inPairs(bed(1.2, [13, 8], [15, 8])),
    mud: [],
    prizes: ["gnome"],
    worth: 1,
  },
  {
    id: "orchard",
    obstacles: inPairs(tree(10, 9, 1.2), tree(10, 23, 1.2), tree(20, 6, 1.2)),
    mud: [patch(1.8, [18, 16], [22, 16])],
    prizes: ["petrol"],
    worth: 1,
  },
  {
    id: "pond",
    obstacles: [pond(3, [20, 14.5], [20, 17.5])],
    mud: [],
    prizes: ["gnome", "petrol"],
    worth: 2,
  },
];
