import { isolate } from "../../../shared/format.ts";
import type { Note } from "../../storage.ts";
import type { Blanks, Cue, Said } from "./cue.ts";

/** When each line was last said, in ms since 1970. */
export type Memory = Record<string, number>;

const MINUTE = 60_000;
/** A line rests for longer than any party lasts. */
const REST_MS = 12 * 60 * MINUTE;
/** This share of a pool may be spent at once, and the rest is let out over an evening. */
const RATION = { atOnce: 0.4, overMs: 90 * MINUTE };
const BLANK = /\{(who|other|figure|otherFigure)\}/g;

/** Chooses lines, and would sooner be silent than repeat one. */
export class Repertoire {
  readonly #memory: Note<Memory>;
  readonly #chance: () => number;

  constructor(memory: Note<Memory>, chance: () => number = Math.random) {
    this.#memory = memory;
    this.#chance = chance;
  }

  take(cue: Cue, now: number): Said | undefined {
    const memory = this.#memory.read();
    for (const pool of cue.pools) {
      const spare = spareIn(pool, memory, now).filter((line) => canFill(line, cue));
      // What an earlier party has heard comes last.
      const unheard = spare.filter((line) => memory[line] === undefined);
      const best = unheard.length > 0 ? unheard : spare;
      const line = best[Math.floor(this.#chance() * best.length)];
      if (line === undefined) continue;
      this.#memory.write({ ...memory, [line]: now });
      return { text: fill(line, cue), mood: cue.mood };
    }
    return undefined;
  }
}

function spareIn(pool: readonly string[], memory: Memory, now: number): string[] {
  const saidAt = (line: string): number => memory[line] ?? -Infinity;
  const spent = pool.filter((line) => now - saidAt(line) < REST_MS);
  const elapsed = now - Math.min(now, ...spent.map(saidAt));
  const share = RATION.atOnce + ((1 - RATION.atOnce) * elapsed) / RATION.overMs;
  return spent.length < pool.length * share ? pool.filter((line) => !spent.includes(line)) : [];
}

function canFill(line: string, blanks: Blanks): boolean {
  return [...line.matchAll(BLANK)].every(([, name]) => blanks[name as keyof Blanks] !== undefined);
}

function fill(line: string, blanks: Blanks): string {
  return line.replace(BLANK, (_, name: keyof Blanks) => isolate(String(blanks[name])));
}
