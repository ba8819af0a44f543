import type { MatchView } from "./schema.ts";

/** A match's state with its view as the game made it: a game with no schema sends JSON. */
export function unpackView(match: MatchView<object | string>): MatchView {
  const { view } = match;
  return { ...match, view: typeof view === "string" ? (JSON.parse(view) as object) : view };
}
