import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { styleText } from "node:util";
import manifest from "../../package.json" with { type: "json" };
import type { CommonSentences, GameSentences } from "../../shared/kit/sentences.ts";
import type { Style, Terminal, Wrong } from "../../shared/kit/terminal.ts";
import { isRefused } from "../../shared/refusal.ts";
import type { Sentences } from "../../shared/text/languages.ts";
import { commonSentences, sayRefusal } from "../../shared/text/sayings.ts";
import type { en } from "../../shared/text/terminal/en.ts";
import { columns } from "../terminal.ts";

const INTERRUPTED = 130;

type HostSentences = Sentences & Pick<typeof en, "allowed">;

/** There is no more input, so the game is left where it is. */
export class EndOfInput extends Error {}

/** The kit's terminal, on standard input and output. */
export class Console implements Terminal {
  readonly words: GameSentences;
  readonly prompts: unknown;
  readonly common: CommonSentences;
  readonly credits: Terminal["credits"];
  readonly columns = columns;
  private readonly text: HostSentences;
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

  constructor(text: HostSentences, words: GameSentences, prompts: unknown) {
    const { author, version, releaseDate } = manifest;
    this.text = text;
    this.words = words;
    this.prompts = prompts;
    this.common = commonSentences(text);
    this.credits = { product: text.product, author, version, releaseDate };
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

  async ask<Value>(question: string, take: (typed: string) => Value | Wrong): Promise<Value> {
    for (;;) {
      const outcome = take(await this.read(question));
      if (!isWrong(outcome)) return outcome;
      this.complain(outcome);
    }
  }

  complain(wrong: Wrong): void {
    const message = isRefused(wrong)
      ? sayRefusal(this.text, wrong.refusal, this.words)
      : wrong.wrong;
    this.say(this.paint("red", message));
  }

  choose<Option extends { key: string; label: string }>(
    question: string,
    options: readonly Option[],
  ): Promise<Option> {
    const wrong = this.text.allowed(this.text.format.either(options.map(({ key }) => key)));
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
