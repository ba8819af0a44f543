/** What people have written and drawn, as this page may show it. */
import { useMemo } from "preact/hooks";
import type { ExhibitView, MatchView } from "../../../shared/match/schema.ts";
import type { Ending } from "./ending.ts";

export interface Shown {
  now: readonly ExhibitView[];
  /** All that this page has shown, the latest first, each as it was before it was hidden. */
  soFar: readonly ExhibitView[];
}

/** The party knows what the host has hidden, also once the match is over and its record is here. */
export function useExhibits(
  match: MatchView,
  ending: Ending | undefined,
  hiddenKeys: readonly string[] = [],
): Shown {
  const seen = useMemo(() => new Map<string, ExhibitView>(), []);
  const onShow = match.status === "playing" ? match.exhibits : (ending?.exhibits.last ?? []);
  for (const exhibit of [...(ending?.exhibits.all ?? []), ...onShow.toReversed()]) {
    const known = seen.get(exhibit.key);
    seen.delete(exhibit.key);
    seen.set(exhibit.key, known && exhibit.isHidden ? known : exhibit);
  }
  const now = onShow.map((exhibit) =>
    hiddenKeys.includes(exhibit.key)
      ? { ...exhibit, isHidden: true, words: "", drawing: "" }
      : exhibit,
  );
  // Each patch brings new objects, and a gallery is not to be rendered again for that.
  const stable = useMemo(() => now, [now.map(({ key, isHidden }) => `${key} ${isHidden}`).join()]);
  return { now: stable, soFar: [...seen.values()].toReversed() };
}
