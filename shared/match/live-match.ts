import type { LiveGame, LiveView, Result } from "../games/contract.ts";
import type { GameEvent } from "../games/events.ts";
import { packInput, unpackInput, type Input } from "../live/input.ts";
import { Ring } from "../wire/ring.ts";
import { Random } from "./random.ts";
import type { InputChange, LiveEntry, MatchSetup } from "./record.ts";

/** A live game being played: its rules, fed from a seed and the inputs of each tick. */
export class LiveMatch {
  readonly game: LiveGame;
  /** The latest events, packed. */
  readonly events = new Ring<string>();
  tick = 0;
  private readonly random: Random;
  private readonly state: unknown;
  /** What each seat did on the last tick, and goes on doing unless the log says otherwise. */
  private readonly held: Input[][];
  private changes: InputChange[] = [];

  /** Replays `log`, and throws if it could not have been played. */
  constructor(
    game: LiveGame,
    setup: Pick<MatchSetup, "seats" | "options" | "seed">,
    log: readonly LiveEntry[] = [],
  ) {
    this.game = game;
    this.random = new Random(setup.seed);
    this.state = game.setUp(setup.seats.length, setup.options, this.random);
    this.held = setup.seats.map(() => []);
    for (const { tick, inputs } of log) {
      for (const change of inputs) {
        this.runUntil(change[0]);
        this.hold(change);
      }
      this.runUntil(tick);
    }
  }

  get view(): LiveView {
    return this.game.view(this.state);
  }

  get result(): Result | undefined {
    return this.game.result(this.state);
  }

  /** Takes one step with the inputs of each seat. The rules get them just as the log has them. */
  step(inputs: readonly (readonly Input[])[]): GameEvent[] {
    inputs.forEach((wanted, seat) => {
      const held = this.held[seat] ?? [];
      const isSame = (input: Input, at: number): boolean =>
        held[at] === unpackInput(packInput(input));
      if (wanted.length === held.length && wanted.every(isSame)) return;
      const change: InputChange = [this.tick, seat, ...wanted.map(packInput)];
      this.changes.push(change);
      this.hold(change);
    });
    return this.advance();
  }

  /** All that has been played since this was last called. */
  takeEntry(): LiveEntry {
    const entry = { tick: this.tick, inputs: this.changes };
    this.changes = [];
    return entry;
  }

  private hold([tick, seat, ...packed]: InputChange): void {
    const inputs = packed.flatMap((number) => unpackInput(number) ?? []);
    if (!this.held[seat] || inputs.length < packed.length) {
      throw new Error(`Tick ${tick}: there is no such seat or input`);
    }
    this.held[seat] = inputs;
  }

  private runUntil(tick: number): void {
    if (tick < this.tick) throw new Error(`Tick ${tick}: the log runs backwards`);
    while (this.tick < tick) {
      if (this.result) throw new Error(`Tick ${this.tick}: the match was already over`);
      this.advance();
    }
  }

  private advance(): GameEvent[] {
    const events = this.game.step(this.state, this.held, this.random);
    for (const event of events) this.events.push(this.game.events.pack(event));
    this.tick++;
    return events;
  }
}
