import { isolate } from "../../../../shared/format.ts";
import type { Stretch } from "../../../../shared/kit/awards.ts";
import type { GameEvent } from "../../../../shared/kit/events.ts";
import { spreadAwards } from "../../../../shared/match/spread-awards.ts";
import { catalog } from "../../../catalog.ts";
import { language } from "../../../text.ts";
import { words as recapWords } from "../../recap/words.ts";
import type { Ending } from "../ending.ts";

export interface ToldAward {
  /** An index into the result's places. */
  who: number;
  name: string;
  line: string;
}

export interface Moment extends Stretch {
  caption: string;
  events: GameEvent[];
}

export interface Honoured {
  awards: ToldAward[];
  moment?: Moment;
}

/** From the record alone, so every screen comes to the same. */
export async function loadHonours({ gameId, record, story }: Ending): Promise<Honoured> {
  const offered = await catalog.get(gameId)?.loadAwards();
  if (!offered || !story) return { awards: [] };

  const words = offered.sentences[language] ?? offered.sentences.en;
  const given = spreadAwards(offered.claims(story), story.result, record.seats);
  const best = offered.bestMoment?.(story);
  const star = record.seats[best?.seat ?? -1];
  return {
    awards: given.flatMap(({ kind, who, figure, isShared }) => {
      const told = words.awards[kind];
      if (!told) return [];
      const name = isShared ? recapWords.shared(told.name) : told.name;
      return { who, name, line: told.line(figure) };
    }),
    moment: best && {
      ...best,
      caption: [words.moment, star && isolate(star.name)].filter(Boolean).join(": "),
      events: story.events.filter(({ at }) => at > best.from && at <= best.to),
    },
  };
}
