import type { LiveView } from "../contract.ts";
import type { Input } from "./input.ts";

/** How a game's crafts move, for the screen that steers one. */
export interface Motion<Options = unknown, View extends LiveView = LiveView> {
  /** The fields that are drawn, and so are smoothed. */
  readonly drawn: readonly string[];
  /** The rules' own movement, for one input. */
  move(craft: View["crafts"][number], input: Input, view: View, options: Options): void;
}
