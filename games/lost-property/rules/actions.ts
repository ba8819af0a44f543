import { DrawingShape, z } from "#kit/rules";

/** Set by bots and stand-ins, whose work is shown as a bot's and wins no prize. */
const isBot = z.optional(z.literal(true));

export const actionShape = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("draw"), strokes: DrawingShape, isBot }),
  z.strictObject({ kind: z.literal("label"), text: z.string(), isBot }),
  z.strictObject({ kind: z.literal("guess"), choice: z.int(), isBot }),
  // For a writer whose drawing the host has hidden.
  z.strictObject({ kind: z.literal("pass") }),
]);

export type LostAction = z.infer<typeof actionShape>;

export type LostRefusal = { code: "label-is-true" } | { code: "own-choice" };
