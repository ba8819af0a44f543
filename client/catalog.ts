/** The games that this page has. `main.tsx` gathers them, and no other file names one. */
import type { JSX } from "preact";
import type { Awards } from "../shared/kit/awards.ts";
import type { AnyGame } from "../shared/kit/contract.ts";
import type { Remarks } from "../shared/kit/remarks.ts";
import type { Cover, GameSentences } from "../shared/kit/sentences.ts";
import type { Team } from "../shared/kit/teams.ts";
import { itemAt } from "../shared/lists.ts";
import { CLASSIC, idInMode } from "../shared/match/modes.ts";
import type { BoardGameView, PartyView } from "../shared/party/schema.ts";
import type { Language } from "../shared/text/languages.ts";
import { text } from "./text.ts";

type Load<Part> = () => Promise<{ default: Part }>;

interface BundledGame {
  id: string;
  Picture?: () => JSX.Element;
  sentences: { en: Load<GameSentences> } & Partial<Record<Language, Load<GameSentences>>>;
  /** Gives a `GameScreen`, which is the kit's to know. */
  loadScreen: Load<unknown>;
  /** For its replays and the fairness check. */
  loadRules: Load<AnyGame>;
}

export interface Gathered {
  games: BundledGame[];
  /** Each is in the order of the games. */
  covers: Record<Language, Load<Cover[]>>;
  loadDemos: Load<(Load<unknown> | undefined)[]>;
  loadAwards: Load<(Awards | undefined)[]>;
  loadRemarks: Load<(Remarks | undefined)[]>;
}

export interface PageGame extends BundledGame {
  cover: Cover;
  /** There once `loadWords` or `loadScreen` is done. */
  words?: GameSentences;
  loadWords: () => Promise<GameSentences>;
  /** Gives a `Demo`, if it has one. */
  loadDemo: () => Promise<unknown>;
  loadAwards: () => Promise<Awards | undefined>;
  loadRemarks: () => Promise<Remarks | undefined>;
}

/** Filled once `loadCatalog` is done. It has each mode by its `idInMode`, and no table-top games. */
export let catalog: ReadonlyMap<string, PageGame> = new Map();

export async function loadCatalog(
  { games, covers, loadDemos, loadAwards, loadRemarks }: Gathered,
  language: Language,
): Promise<void> {
  const { default: all } = await covers[language]();
  const pageGames = games.map((bundled, at) => {
    const { id, sentences } = bundled;
    const game: PageGame = {
      ...bundled,
      cover: itemAt(all, at),
      loadWords: async () => (game.words = (await (sentences[language] ?? sentences.en)()).default),
      async loadScreen() {
        // A screen asks for its words as it loads, and a mode's may ask for its game's.
        const family = pageGames.filter((it) => `${id}/`.startsWith(`${it.id}/`));
        await Promise.all(family.map((it) => it.loadWords()));
        return bundled.loadScreen();
      },
      loadDemo: async () => (await (await loadDemos()).default[at]?.())?.default,
      loadAwards: async () => (await loadAwards()).default[at],
      loadRemarks: async () => (await loadRemarks()).default[at],
    };
    return game;
  });
  catalog = new Map(pageGames.map((game) => [game.id, game]));
}

export function gamesWithoutModes(): PageGame[] {
  return [...catalog.values()].filter(({ id }) => !id.includes("/"));
}

export function modesIn(gameId: string): PageGame[] {
  return [...catalog.values()].filter(({ id }) => id.startsWith(`${gameId}/`));
}

export function pickedView({ games, gameId }: PartyView): BoardGameView | undefined {
  return games.find(({ id }) => id === gameId);
}

/** Of the party's picked game, in its chosen mode. */
export function pickedId(party: PartyView): string {
  return idInMode(party.gameId, pickedView(party)?.mode);
}

export function pickedTitle(party: PartyView): string {
  const { title, mode } = pickedView(party) ?? {};
  return titleOf(party.gameId, title, mode);
}

/** A table-top game has the title that its owner typed. A game that this page lacks has only its id. */
export function titleOf(id: string, typedTitle = "", mode = CLASSIC): string {
  const title = typedTitle || (catalog.get(id)?.cover.title ?? id);
  return idInMode(id, mode) === id ? title : text.modes.title(title, modeName(id, mode));
}

export function modeName(gameId: string, mode: string): string {
  if (mode === CLASSIC) return text.modes.classic;
  return catalog.get(idInMode(gameId, mode))?.cover.title ?? mode;
}

/** As the mode calls it, or else as its game does. */
export function teamName(party: PartyView, team: Team): string {
  const teams = catalog.get(pickedId(party))?.cover.teams ?? catalog.get(party.gameId)?.cover.teams;
  return teams?.[team] ?? text.modes.team(team + 1);
}
