/** Actions of the right shape, made up with no knowledge of the game. The rules refuse many. */
import * as z from "zod/mini";
import type { TurnGame } from "../shared/kit/contract.ts";
import type { Random } from "../shared/kit/random.ts";
import { range } from "../shared/lists.ts";

type Shape = z.core.JSONSchema._JSONSchema;

/** Few, so that a later action often names what an earlier one brought. */
const TEXTS = ["Ada", "Bo", "Cy", "12.5", "1:23", "", "long ".repeat(60)];
const NUMBERS = [-1, 0, 1, 1, 2, 2, 3, 4, 7, 10, 50, 1000];

export function guesserFor({ actionShape }: TurnGame, random: Random): () => unknown {
  const shape = z.toJSONSchema(actionShape, { io: "input", unrepresentable: "any" });
  return () => guess(shape, random);
}

function guess(shape: Shape | undefined, random: Random): unknown {
  if (typeof shape !== "object") return null;
  if ("const" in shape) return shape.const;
  if (shape.enum) return random.pick(shape.enum);
  const kinds = shape.anyOf ?? shape.oneOf;
  if (kinds) return guess(random.pick(kinds), random);

  switch (shape.type) {
    case "object": {
      const fields = Object.entries(shape.properties ?? {});
      return Object.fromEntries(fields.map(([key, field]) => [key, guess(field, random)]));
    }
    case "array": {
      const length = (shape.minItems ?? 0) + random.below(3);
      const items = shape.prefixItems ?? range(length).map(() => shape.items as Shape);
      return items.map((item) => guess(item, random));
    }
    case "integer":
    case "number": {
      const { minimum = -Infinity, maximum = Infinity } = shape;
      return Math.max(minimum, Math.min(maximum, random.pick(NUMBERS)));
    }
    case "string":
      return random.pick(TEXTS);
    case "boolean":
      return random.pick([true, false]);
    default:
      return null;
  }
}
