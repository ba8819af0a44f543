import { mix, shareOf } from "#kit/screen";
import { Easing } from "@tweenjs/tween.js";
import { arcFrom, pointOn } from "./arcs.ts";
import type { Board } from "./board.ts";
import { heading } from "./layout.ts";
import { jumpColour } from "./palette.ts";
import { between } from "./between.ts";
import type { Pose } from "./poses.ts";
import type { Rocket } from "./rocket.ts";

interface Passage {
  landed: number;
  to: number;
  entry: Pose;
  exit: Pose;
}

/**
 * The hole swallows the rocket, draws it thin along the arc, and lets it go at the far end.
 * @returns how deep inside it is, from 0 to 1
 */
export function drawPassage(
  board: Board,
  flyer: Rocket,
  passage: Passage,
  progress: number,
): number {
  const { landed, to, entry, exit } = passage;
  const arc = arcFrom(board.arcs, landed);
  const along = Easing.Quadratic.InOut(shareOf(progress, 0.22, 0.88));
  const rotation = heading(pointOn(arc, along - 0.01), pointOn(arc, along + 0.01));
  const inside = { ...pointOn(arc, along), rotation, size: 0.62 };
  const depth = Math.min(shareOf(progress, 0, 0.26), shareOf(progress, 1, 0.82));

  flyer.place(between(progress < 0.5 ? entry : exit, inside, depth), mix(1, 1.9, depth));
  if (progress === 1) board.sparks.scatter("arrival", arc.end, 22, jumpColour(landed, to));
  return depth;
}
