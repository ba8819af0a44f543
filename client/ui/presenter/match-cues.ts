/** What there is to say of a match: of its events, and of its result. */
import type { Lines, Remark } from "../../../shared/kit/remarks.ts";
import type { Cue } from "./cue.ts";
import type { GeneralLines } from "./lines/en.ts";

interface Placed {
  name: string;
  place: number;
  hasWon: boolean;
}

/** The podium is left to make its entrance. */
const PODIUM_SECONDS = 1.5;

export function cueOfRemark(
  { topic, who, other, ...rest }: Remark,
  names: readonly string[],
  lines: { game: Lines; general: GeneralLines },
): Cue {
  const nameOf = (it: Remark["who"]): string | undefined =>
    typeof it === "number" ? names[it] : it;
  const pools = [lines.game[topic] ?? [], lines.general[rest.mood]];
  return { ...rest, pools, who: nameOf(who), other: nameOf(other) };
}

/** Last place comes before first. */
export function cuesOfResult(finishers: readonly Placed[], lines: GeneralLines): Cue[] {
  const occasion = { isOccasion: true, afterSeconds: PODIUM_SECONDS };
  const [winner, ...fellows] = finishers.filter(({ hasWon }) => hasWon);
  if (!winner) return [{ ...occasion, pools: [lines.noWinner], mood: "gasp" }];

  const won: Cue =
    fellows.length > 0
      ? { ...occasion, pools: [lines.sharedWin], mood: "cheer", figure: fellows.length + 1 }
      : { ...occasion, pools: [lines.win, lines.cheer], mood: "cheer", who: winner.name };
  const losers = finishers.filter(({ hasWon, place }) => !hasWon && place > 0);
  const lowest = Math.max(...losers.map(({ place }) => place));
  const [last, ...asLow] = losers.filter(({ place }) => place === lowest);
  if (!last) return [won];

  const lost: Cue =
    asLow.length > 0
      ? { ...occasion, pools: [lines.sharedLoss], mood: "wince", figure: asLow.length + 1 }
      : { ...occasion, pools: [lines.last, lines.wince], mood: "wince", who: last.name };
  return [lost, won];
}
