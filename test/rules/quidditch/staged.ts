import type { QuidditchEvent } from "../../../games/quidditch/rules/events.ts";
import quidditch from "../../../games/quidditch/rules/index.ts";
import type { Level } from "../../../games/quidditch/rules/level.ts";
import type { QuidditchOptions } from "../../../games/quidditch/rules/options.ts";
import { NO_INPUT, type Input } from "../../../shared/kit/live/input.ts";
import { randomFrom } from "../seeded.ts";

export const { tuning } = quidditch.resolveOptions({});
export const SECOND = 60;
export const RIGHT: Input = { x: 8, y: 0, boost: false };

/** A match that a test steps by hand. */
export class Staged {
  readonly options;
  readonly match;
  readonly events: QuidditchEvent[] = [];
  random;

  /** @param changes made to every level */
  constructor(chosen: Partial<QuidditchOptions> = {}, changes: Partial<Level> = {}, seed = "") {
    const options = quidditch.resolveOptions(chosen);
    this.options = { ...options, levels: options.levels.map((it) => ({ ...it, ...changes })) };
    this.random = randomFrom(seed);
    this.match = quidditch.setUp(2, this.options, this.random);
  }

  get view() {
    return quidditch.view(this.match);
  }

  get first() {
    return this.match.seekers[0]!;
  }

  get second() {
    return this.match.seekers[1]!;
  }

  step(inputs: readonly (readonly Input[])[]) {
    this.events.push(...quidditch.step(this.match, inputs, this.random));
  }

  run(ticks: number, first = NO_INPUT, second = NO_INPUT) {
    for (let tick = 0; tick < ticks; tick++) this.step([[first], [second]]);
    return this;
  }

  /** On to the next "Go", or the end. */
  toGo() {
    while (this.match.phase === "countdown" || this.match.phase === "card") this.run(1);
    return this;
  }

  /** Puts a seeker on the snitch, after so many moves each. */
  catchWith(seat: number, moves = [0, 0]) {
    this.toGo();
    for (const [at, seeker] of this.match.seekers.entries()) seeker.flown = moves[at]!;
    Object.assign(this.match.seekers[seat]!, this.match.snitch, { vx: 0, vy: 0 });
    return this.run(1);
  }

  count(kind: QuidditchEvent["kind"]) {
    return this.events.filter((event) => event.kind === kind).length;
  }
}

export const onLevel = (level: number) => ({ firstLevel: level, lastLevel: level });
