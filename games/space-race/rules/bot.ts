import type { SpaceRaceAction } from "./rules.ts";

/** The race is all luck, so a bot and the turn timer have only one thing to do. */
export function botAction(): SpaceRaceAction {
  return { kind: "roll" };
}
