/** What a club's history makes of a result. */
import type { PresenterMood } from "../../../shared/kit/remarks.ts";
import type { MatchStatus } from "../../../shared/match/record.ts";
import type { ClubNews, PartyView } from "../../../shared/party/schema.ts";
import { isTableTop } from "../../../shared/party/table-top-ids.ts";
import type { Cue } from "./cue.ts";
import type { GeneralLines } from "./lines/en.ts";

/** By then the podium stands, and the line on last place has been read. */
export const NEWS_SECONDS = 4;

const TOPICS: Record<ClubNews["kind"], [keyof GeneralLines, PresenterMood]> = {
  record: ["record", "cheer"],
  streak: ["streak", "smirk"],
  "streak-ended": ["streakEnded", "wince"],
  rivalry: ["rivalry", "gasp"],
};

/** The party has its news while a screen may still be leading up to the result. `shown` is that screen's. */
export function cueOfNews(
  { sitting, clubNews: [news] }: Pick<PartyView, "sitting" | "clubNews">,
  shown: MatchStatus | undefined,
  lines: GeneralLines,
): Cue | undefined {
  if (!news || sitting?.id !== news.sittingId || sitting.status !== "finished") return undefined;
  if (!isTableTop(sitting.gameId) && shown !== "finished") return undefined;
  const { kind, who, other, figure, otherFigure } = news;
  const [topic, mood] = TOPICS[kind];
  const timing = { isOccasion: true, isHeadline: true, afterSeconds: NEWS_SECONDS };
  return { ...timing, pools: [lines[topic]], mood, who, other, figure, otherFigure };
}

/** Changes only when there is something else to say. */
export function keyOfNews(party: PartyView, cue: Cue | undefined): string {
  return cue ? JSON.stringify(party.clubNews[0]) : "";
}
