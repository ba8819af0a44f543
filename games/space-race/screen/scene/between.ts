import { mix } from "#kit/screen";
import type { Pose } from "./poses.ts";

export function between(from: Pose, to: Pose, share: number): Pose {
  return {
    x: mix(from.x, to.x, share),
    y: mix(from.y, to.y, share),
    rotation: mix(from.rotation, to.rotation, share),
    size: mix(from.size, to.size, share),
  };
}
