/** The games that this page has. `main.tsx` gathers them, and no other file names one. */
import type { JSX } from "preact";
import type { Awards } from "../shared/kit/awards.ts";
import type { AnyGame } from "../shared/kit/contract.ts";
import type { GameSentences } from "../shared/kit/sentences.ts";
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
  /** Gives a `GameScreen`, which is the kit's to know. */
  loadScreen: Load<unknown>;
  /** For its replays and the fairness check. */
  loadRules: Load<AnyGame>;
}

export interface Gathered {
  games: BundledGame[];
  /** Each is in the order of the games. */
  sentences: Record<Language, Load<GameSentences[]>>;
  loadAwards: Load<(Awards | undefined)[]>;
}

export interface PageGame extends BundledGame {
  words: GameSentences;
  loadAwards: () => Promise<Awards | undefined>;
}

/** Filled once `loadCatalog` is done. It has each mode by its `idInMode`, and no table-top games. */
export let catalog: ReadonlyMap<string, PageGame> = new Map();

export async function loadCatalog(
  { games, sentences, loadAwards }: Gathered,
  language: Language,
): Promise<void> {
  const { default: all } = await sentences[language]();
  catalog = new Map(
    games.map((game, at) => [
      game.id,
      { ...game, words: itemAt(all, at), loadAwards: async () => (await loadAwards()).default[at] },
    ]),
  );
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
  const title = typedTitle || (catalog.get(id)?.words.title ?? id);
  return idInMode(id, mode) === id ? title : text.modes.title(title, modeName(id, mode));
}

export function modeName(gameId: string, mode: string): string {
  if (mode === CLASSIC) return text.modes.classic;
  return catalog.get(idInMode(gameId, mode))?.words.title ?? mode;
}

/** As the mode calls it, or else as its game does. */
export function teamName(party: PartyView, team: Team): string {
  const teams = catalog.get(pickedId(party))?.words.teams ?? catalog.get(party.gameId)?.words.teams;
  return teams?.[team] ?? text.modes.team(team + 1);
}
