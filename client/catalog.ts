/** The games that this page has. `main.tsx` gathers them, and no other file names one. */
import type { JSX } from "preact";
import type { AnyGame } from "../shared/kit/contract.ts";
import type { GameSentences } from "../shared/kit/sentences.ts";
import { itemAt } from "../shared/lists.ts";
import { idInMode } from "../shared/match/modes.ts";
import type { PartyView } from "../shared/party/schema.ts";
import type { Language } from "../shared/text/languages.ts";

type Load<Part> = () => Promise<{ default: Part }>;

interface BundledGame {
  id: string;
  Picture?: () => JSX.Element;
  /** Gives a `GameScreen`, which is the kit's to know. */
  loadScreen: Load<unknown>;
  /** For its replays and the fairness check. */
  loadRules: Load<AnyGame>;
}

export interface Gathered {
  games: BundledGame[];
  /** Each is in the order of the games. */
  sentences: Record<Language, Load<GameSentences[]>>;
}

export interface PageGame extends BundledGame {
  words: GameSentences;
}

/** Filled once `loadCatalog` is done. It has each mode by its `idInMode`, and no table-top games. */
export let catalog: ReadonlyMap<string, PageGame> = new Map();

export async function loadCatalog(
  { games, sentences }: Gathered,
  language: Language,
): Promise<void> {
  const { default: all } = await sentences[language]();
  catalog = new Map(games.map((game, at) => [game.id, { ...game, words: itemAt(all, at) }]));
}

export function gamesWithoutModes(): PageGame[] {
  return [...catalog.values()].filter(({ id }) => !id.includes("/"));
}

/** Of the party's picked game, in its chosen mode. */
export function pickedId({ games, gameId }: PartyView): string {
  return idInMode(gameId, games.find(({ id }) => id === gameId)?.mode);
}

/** A table-top game has the title that its owner typed. A game that this page lacks has only its id. */
export function titleOf(id: string, typedTitle = ""): string {
  return typedTitle || (catalog.get(id)?.words.title ?? id);
}
