import type { Format } from "../format.ts";
import type { GameRefusal } from "../refusal.ts";

/** A sentence for each of these refusals, by its code. */
export type RefusalSentences<Refusal extends GameRefusal> = {
  [Code in Refusal["code"]]: (refusal: Extract<Refusal, { code: Code }>) => string;
};

export interface OptionSentences {
  label: string;
  hint?: string;
  choices?: Record<string, string>;
}

/** What the lobby, the match page and the command line need to say about any game. */
export interface GameSentences {
  title: string;
  blurb: string;
  howToPlay: string[];
  /** By option key. The host has its own for `bots`. */
  options?: Record<string, OptionSentences>;
  /** For the refusals that the game has made up, by code. */
  refusals?: Record<string, (refusal: never) => string>;
  /** For a game in which each player chooses something in the lobby. */
  pick?: {
    label: string;
    choices: Record<string, { name: string; hint: string }>;
    confirm: (player: string, choice: string) => string;
  };
  /** For a game with prompts: one that the lobby shows to those who would add their own. */
  promptExample?: string;
  /** For a game with teams: what the lobby calls the even seats, and the odd ones. */
  teams?: readonly string[];
  /** For a game with a simulation. By the name of a figure: its label and its value in words. */
  figures?: Record<string, (value: number) => [label: string, value: string]>;
  histogram?: string;
}

/** What a page has of every game from the start. The rest is fetched with the game. */
export type Cover = Pick<GameSentences, "title" | "blurb" | "teams">;

/** The English sentences. Another language is declared as `typeof en`, and so can lack none. */
export function defineSentences<Own>(sentences: GameSentences & Own): GameSentences & Own {
  return sentences;
}

export interface StandingsSentences {
  standings: string;
  place: string;
  competitor: string;
  brand: string;
  round: (round: number) => string;
  total: string;
  gap: string;
  incomplete: string;
  download: string;
  /** As a spreadsheet in this language expects them. */
  separators: { column: string; decimal: string };
  inSeconds: (heading: string) => string;
  standing: (brand: string, ms: number) => string;
}

/** What the host can say for any game, in the reader's language. */
export interface CommonSentences {
  format: Format;
  players: string;
  name: string;
  /** `1st` */
  place: (place: number) => string;
  /** Also says that nobody won. */
  winners: (names: readonly string[]) => string;
  standings: StandingsSentences;
}
