import type { Refused } from "../refusal.ts";
import type { Options as AnyOptions } from "./options.ts";
import type { Random } from "./random.ts";
import type { CommonSentences } from "./sentences.ts";

export type Style = "bold" | "dim" | "red" | "green" | "yellow";

/** What a question is asked again for: a refusal, or a message that says what is allowed. */
export type Wrong = Refused | { wrong: string };

/** Lines in and lines out, in one language. Colour and pauses are left out in a pipe. */
export interface Terminal<Words = unknown, Prompts = unknown> {
  /** The game's sentences, those that only its terminal version has, and the host's. */
  readonly words: Words;
  readonly prompts: Prompts;
  readonly common: CommonSentences;
  readonly credits: { product: string; author: string; version: string; releaseDate: string };

  say(...lines: string[]): void;
  /** These take the place of the last that were drawn, if nothing has come since. */
  redraw(lines: string[]): void;
  paint(style: Style, words: string): string;
  /** A column that `aligns` does not mention is aligned right. */
  columns(rows: readonly string[][], aligns: readonly ("left" | "right")[]): string;
  pause(ms: number): Promise<void>;
  complain(wrong: Wrong): void;

  /** At the end of the input these three throw, and the game is left where it is. */
  read(question: string): Promise<string>;
  /** Asks until `take` accepts the answer. */
  ask<Value>(question: string, take: (typed: string) => Value | Wrong): Promise<Value>;
  /** By an option's key, or by its whole label. */
  choose<Option extends { key: string; label: string }>(
    question: string,
    options: readonly Option[],
  ): Promise<Option>;
}

/** What `game-night play` runs. */
export interface TerminalGame<Words = unknown, Prompts = unknown, Options = AnyOptions> {
  /** By language. They are apart from the game's sentences because no browser needs them. */
  readonly prompts: { en: Prompts } & Record<string, Prompts | undefined>;
  play(io: Terminal<Words, Prompts>, chosen: Partial<Options>, random: Random): Promise<void>;
}

export function defineTerminal<Words, Prompts, Options>(
  game: TerminalGame<Words, Prompts, Options>,
): TerminalGame<Words, Prompts, Options> {
  return game;
}
