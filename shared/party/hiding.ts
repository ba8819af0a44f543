import { refuse, type Refused } from "../refusal.ts";
import type { Party } from "./party.ts";

/** More than a match shows. */
const MOST_HIDDEN = 2000;

/** Hides something that was written or drawn, or shows it again, until the next game starts. */
export function hideWork(
  party: Party,
  { matchId, key, on }: { matchId: string; key: string; on: boolean },
): Refused | undefined {
  const sitting = party.sittings.at(-1);
  if (sitting?.id !== matchId) return refuse({ code: "match-over" });
  const others = (sitting.hiddenKeys ?? []).filter((it) => it !== key);
  if (on && others.length >= MOST_HIDDEN) return refuse({ code: "bad-request" });
  sitting.hiddenKeys = on ? [...others, key] : others;
  return undefined;
}
