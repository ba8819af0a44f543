import type { Refusal } from "../refusal.ts";

export type RefusalSentences = {
  [Code in Refusal["code"]]: (refusal: Extract<Refusal, { code: Code }>) => string;
};

/** What the lobby, the match page and the command line need to say about any game. */
export interface GameSentences {
  title: string;
  blurb: string;
  howToPlay: string[];
  /** By option key. */
  options: Record<string, { label: string; hint?: string; choices?: Record<string, string> }>;
  /** For a game in which each player chooses something in the lobby. */
  pick?: {
    label: string;
    choices: Record<string, { name: string; hint: string }>;
    confirm: (player: string, choice: string) => string;
  };
  /** For a game with a simulation. By the name of a figure: its label and its value in words. */
  figures?: Record<string, (value: number) => [label: string, value: string]>;
  histogram?: string;
}

export function sayRefusal(sentences: RefusalSentences, refusal: Refusal): string {
  const say = sentences[refusal.code] as (refusal: Refusal) => string;
  return say(refusal);
}
