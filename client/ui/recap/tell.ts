/** Puts a recap into the page's language, once for the page, the TV and the picture. */
import type { Stroke } from "../../../shared/kit/works.ts";
import { itemAt } from "../../../shared/lists.ts";
import { idInMode } from "../../../shared/match/modes.ts";
import { unpackDrawing } from "../../../shared/match/packed-drawing.ts";
import type { Recap, RecapPerson } from "../../../shared/party/recap.ts";
import { catalog, titleOf } from "../../catalog.ts";
import { language, text } from "../../text.ts";
import { words } from "./words.ts";

const MOST_NAMED = 3;

export interface ToldAward {
  person: RecapPerson;
  name: string;
  line: string;
  /** The game, and whether the award is shared or only a mention. */
  note: string;
  isMention: boolean;
}

export interface ToldWork {
  /** Empty for an answer. */
  strokes: Stroke[];
  lead: string;
  punchLine: string;
  makers: RecapPerson[];
  byline: string;
  praise: string;
}

export interface Told {
  theme: string;
  date: string;
  people: RecapPerson[];
  champions: RecapPerson[];
  /** The champions' names, and a line about them. */
  headline: string;
  subline: string;
  awards: ToldAward[];
  unawarded: RecapPerson[];
  works: ToldWork[];
  games: { title: string; winners: string; matchId: string | undefined }[];
}

/** What comes from a game that this page lacks is left out. */
export async function tell(recap: Recap): Promise<Told> {
  const { people } = recap;
  const sentences = await Promise.all(
    recap.games.map(async ({ gameId, mode }) => {
      const all = (await catalog.get(idInMode(gameId, mode))?.loadAwards())?.sentences;
      return all?.[language] ?? all?.en;
    }),
  );
  const games = recap.games.map(({ gameId, title, mode, winners, matchId }) => {
    return { title: titleOf(gameId, title, mode), winners: text.lobby.winners(winners), matchId };
  });
  const awards = recap.awards.flatMap(({ person, game, kind, figure, standing }) => {
    const told = sentences[game]?.awards[kind];
    if (!told) return [];
    const note = [itemAt(games, game).title, words.standing[standing]].filter(Boolean).join(" · ");
    const isMention = standing === "mention";
    return {
      person: itemAt(people, person),
      name: told.name,
      line: told.line(figure),
      note,
      isMention,
    };
  });
  const works = recap.works.map((work) => {
    const makers = work.makers.map((maker) => itemAt(people, maker));
    return {
      strokes: unpackDrawing(work.drawing),
      lead: work.words.slice(0, -1).join(" "),
      punchLine: work.words.at(-1) ?? "",
      makers,
      byline: namesOf(makers),
      praise: sentences[work.game]?.works?.[work.kind]?.(work.figure) ?? "",
    };
  });
  const champions = people.filter(({ place, points }) => place === 1 && points > 0);
  const [first] = champions;
  return {
    theme: recap.theme,
    date: words.date(recap.startedAt),
    people,
    champions,
    headline: first ? namesOf(champions) : words.noChampion,
    subline: first
      ? `${words.champion(champions.length)} · ${text.scores.points(first.points)}`
      : "",
    awards,
    unawarded: people.filter((person) => !awards.some((award) => award.person === person)),
    works,
    games,
  };
}

function namesOf(people: readonly RecapPerson[]): string {
  const names = people.map(({ name }) => name);
  const more = names.length - MOST_NAMED;
  return more > 1 ? words.andMore(names.slice(0, MOST_NAMED), more) : words.names(names);
}
