/** The presenter with a clock and a memory of the test's own, and matches that bots really play. */
import assert from "node:assert/strict";
import type { Cue } from "../../../client/ui/presenter/cue.ts";
import { Patter } from "../../../client/ui/presenter/patter.ts";
import { Repertoire, type Memory } from "../../../client/ui/presenter/repertoire.ts";
import type { AnyGame, Result } from "../../../shared/kit/contract.ts";
import type { GameEvent } from "../../../shared/kit/events.ts";
import { seedFromText } from "../../../shared/kit/random.ts";
import { range } from "../../../shared/lists.ts";
import { rehearse } from "../../../shared/match/rehearsal.ts";
import { randomFrom } from "../seeded.ts";

export const MINUTE = 60_000;
const STEP_MS = 200;

export class Tv {
  now = Date.UTC(2030, 0, 1, 19);
  /** `line` is as it is written, with its blanks. */
  readonly heard: { text: string; line: string; at: number }[] = [];
  #memory: Memory = {};
  #patter = this.#load();

  /** All is lost but what the browser stores. */
  reload(): void {
    this.#patter = this.#load();
  }

  cue(cues: readonly Cue[]): void {
    this.#patter.hear(cues, this.now);
  }

  wait(ms: number): void {
    for (const end = this.now + ms; this.now + STEP_MS <= end; this.now += STEP_MS) {
      const said = this.#patter.speak(this.now);
      const line = said && Object.keys(this.#memory).find((it) => this.#memory[it] === this.now);
      if (said) this.heard.push({ text: said.text, line: line ?? assert.fail(), at: this.now });
    }
  }

  #load(): Patter {
    const random = randomFrom("lines");
    const note = {
      read: () => this.#memory,
      write: (memory: Memory) => (this.#memory = JSON.parse(JSON.stringify(memory)) as Memory),
    };
    return new Patter(new Repertoire(note, () => random.below(1000) / 1000));
  }
}

export interface Played {
  names: string[];
  events: GameEvent[];
  result: Result;
  seconds: number;
}

export function playedByBots(game: AnyGame, seed: string): Played {
  const events: GameEvent[] = [];
  const pack = (event: GameEvent) => (events.push(event), game.events.pack(event));
  const names = range(Math.min(game.box.maxPlayers, 5)).map((seat) => `Player${seat}`);
  const deal = {
    seats: names.map((name, badge) => ({ name, badge, isBot: true })),
    options: game.resolveOptions({}),
    seed: seedFromText(seed),
  };
  const overheard = { ...game, events: { ...game.events, pack } };
  return { names, events, ...rehearse(overheard, deal, randomFrom(seed)) };
}
