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

/** A game or a mode, whether it is bundled or the host has added it. */
export interface GameSource extends Omit<BundledGame, "sentences"> {
  cover: Cover;
  /** In the reader's language, or else in English. */
  loadSentences: Load<GameSentences>;
  /** Gives a `Demo`, if it has one. */
  loadDemo: () => Promise<unknown>;
  loadAwards: () => Promise<Awards | undefined>;
  loadRemarks: () => Promise<Remarks | undefined>;
}

export interface PageGame extends GameSource {
  /** There once `loadWords` or `loadScreen` is done. */
  words?: GameSentences;
  loadWords: () => Promise<GameSentences>;
}

/** Empty until `fillCatalog`. It has each mode by its `idInMode`, and no table-top games. */
export let catalog: ReadonlyMap<string, PageGame> = new Map();

export async function bundledGames(
  { games, covers, loadDemos, loadAwards, loadRemarks }: Gathered,
  language: Language,
): Promise<GameSource[]> {
  const { default: all } = await covers[language]();
  return games.map((game, at) => ({
    ...game,
    cover: itemAt(all, at),
    loadSentences: game.sentences[language] ?? game.sentences.en,
    loadDemo: async () => (await (await loadDemos()).default[at]?.())?.default,
    loadAwards: async () => (await loadAwards()).default[at],
    loadRemarks: async () => (await loadRemarks()).default[at],
  }));
}

export function fillCatalog(sources: readonly GameSource[]): void {
  const games = sources.map((source) => {
    const game: PageGame = {
      ...source,
      loadWords: async () => (game.words = (await source.loadSentences()).default),
      async loadScreen() {
        // A screen asks for its words as it loads, and a mode's may ask for its game's.
        const family = games.filter((it) => `${source.id}/`.startsWith(`${it.id}/`));
        await Promise.all(family.map((it) => it.loadWords()));
        return source.loadScreen();
      },
    };
    return game;
  });
  catalog = new Map(games.map((game) => [game.id, game]));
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
