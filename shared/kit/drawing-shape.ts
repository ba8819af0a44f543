/** Apart from the rest of a work, so that a page that only shows one needs no parser. */
import * as z from "zod/mini";
import { INK_COUNT, isStruckOut, PAPER_SIZE, WIDTH_COUNT, type Work } from "./works.ts";

const below = (bound: number): z.ZodMiniInt => z.int().check(z.minimum(0), z.maximum(bound - 1));

const StrokeShape = z.object({
  colour: below(INK_COUNT),
  width: below(WIDTH_COUNT),
  points: z.array(below(PAPER_SIZE)).check(
    z.minLength(2),
    z.refine((points) => points.length % 2 === 0),
  ),
});

/** For the `strokes` of an action. The limit on a message's size is the limit on a drawing's. */
export const DrawingShape: z.ZodMiniType<Work> = z.union([
  z.array(StrokeShape),
  z.string().check(z.refine(isStruckOut)),
]);
