import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { styleText } from "node:util";
import { isRefused, type Refused } from "../../shared/refusal.ts";
import type { Sentences } from "../../shared/text/languages.ts";
import { sayRefusal } from "../../shared/text/sentences.ts";
import type { en } from "../../shared/text/terminal/en.ts";

const INTERRUPTED = 130;

type Style = "bold" | "dim" | "red" | "green" | "yellow";

/** There is no more input, so the game is left where it is. */
export class EndOfInput extends Error {}

/** What a question is asked again for: a refusal, or a message that says what is allowed. */
export type Wrong = Refused | { wrong: string };

/** Lines in and lines out, in one language. Colour and pauses are only for a terminal. */
export class Console {
  readonly text: Sentences;
  readonly words: typeof en;
  private readonly isTerminal = process.stdout.isTTY;
  private readonly isTyped = this.isTerminal && process.stdin.isTTY;
  private readonly reader = createInterface({
    input: process.stdin,
    output: this.isTyped ? process.stdout : undefined,
  });
  private readonly lines = this.reader[Symbol.asyncIterator]();
  private hasEnded = false;
  /** How many lines `redraw` has left at the bottom. */
  private drawn = 0;

  constructor(text: Sentences, words: typeof en) {
    this.text = text;
    this.words = words;
    const interrupt = (): never => {
      this.say();
      process.exit(INTERRUPTED);
    };
    this.reader.on("SIGINT", interrupt).on("close", () => (this.hasEnded = true));
    process.on("SIGINT", interrupt);
  }

  say(...lines: string[]): void {
    console.log(lines.join("\n"));
    this.drawn = 0;
  }

  /** On a terminal these take the place of the last that were drawn, if nothing has come since. */
  redraw(lines: string[]): void {
    if (this.isTerminal && this.drawn > 0) process.stdout.write(`\u001B[${this.drawn}A\u001B[J`);
    this.say(...lines);
    this.drawn = lines.length;
  }

  paint(style: Style, words: string): string {
    const hasColour = this.isTerminal && !process.env.NO_COLOR && process.env.TERM !== "dumb";
    return hasColour ? styleText(style, words) : words;
  }

  async pause(ms: number): Promise<void> {
    if (this.isTerminal) await sleep(ms);
  }

  async read(question: string): Promise<string> {
    const prompt = `${this.paint("bold", question)} `;
    if (this.isTyped && !this.hasEnded) {
      this.reader.setPrompt(prompt);
      this.reader.prompt();
    } else {
      process.stdout.write(prompt);
    }
    const line = await this.lines.next();
    if (!this.isTyped || line.done) this.say();
    this.drawn = 0;
    if (line.done) throw new EndOfInput();
    return line.value.replace(/^\uFEFF/, "").trim();
  }

  /** Asks until `take` accepts the answer. */
  async ask<Value>(question: string, take: (typed: string) => Value | Wrong): Promise<Value> {
    for (;;) {
      const outcome = take(await this.read(question));
      if (!isWrong(outcome)) return outcome;
      this.complain(outcome);
    }
  }

  complain(wrong: Wrong): void {
    const message = isRefused(wrong) ? sayRefusal(this.text.refusals, wrong.refusal) : wrong.wrong;
    this.say(this.paint("red", message));
  }

  /** By an option's key, or by its whole label. */
  choose<Option extends { key: string; label: string }>(
    question: string,
    options: readonly Option[],
  ): Promise<Option> {
    const wrong = this.words.allowed(this.text.format.either(options.map(({ key }) => key)));
    return this.ask<Option>(question, (typed) => {
      const answer = typed.toLowerCase().replace(/\.$/, "");
      return options.find((it) => [it.key, it.label.toLowerCase()].includes(answer)) ?? { wrong };
    });
  }

  close(): void {
    this.reader.close();
    process.stdin.destroy();
  }
}

function isWrong(outcome: unknown): outcome is Wrong {
  return isRefused(outcome) || (typeof outcome === "object" && !!outcome && "wrong" in outcome);
}
