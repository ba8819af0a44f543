import type { LiveGame, LiveView, Result, Seat } from "../kit/contract.ts";
import type { GameEvent } from "../kit/events.ts";
import { packInput, unpackInput, type Input } from "../kit/live/input.ts";
import { Ring } from "../wire/ring.ts";
import { Random } from "../kit/random.ts";
import { commonOptions } from "./common-options.ts";
import type { InputChange, LiveEntry, Deal } from "./record.ts";

const MOST_INPUTS_PER_TICK = 2;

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
  private readonly moves: number[];
  /** The entries of the log that have not been reached yet, the next one last. */
  private readonly entries: LiveEntry[];
  /** What is left of the entry that has, likewise. */
  private ahead: InputChange[] = [];
  /** Asked for once a tick, since each seat needs it several times. */
  private steerers: readonly Seat[] | undefined;
  private entryEnd = 0;
  private changes: InputChange[] = [];

  /** Replays `log` as far as `tick`, and throws if it could not have been played. */
  constructor(
    game: LiveGame,
    setup: Deal,
    log: readonly LiveEntry[] = [],
    tick = log.at(-1)?.tick ?? 0,
  ) {
    this.game = game;
    this.random = new Random(setup.seed);
    const options = commonOptions(setup.options);
    this.state = game.setUp(setup.seats.length, options, this.random, setup.rulesVersion);
    this.held = setup.seats.map(() => []);
    this.moves = setup.seats.map(() => 0);
    checkOrder(log);
    this.entries = log.toReversed();
    this.replayTo(tick);
  }

  get view(): LiveView {
    return this.game.view(this.state);
  }

  get result(): Result | undefined {
    return this.game.result(this.state);
  }

  /** Whether the seat has a craft just now. If not, it taps. */
  isSteering(seat: Seat): boolean {
    this.steerers ??= this.game.steerers?.(this.state);
    return this.steerers?.includes(seat) ?? true;
  }

  /**
   * Takes one step with the inputs of each seat, but for those of a kind that it has no use for.
   * The rules get them just as the log has them.
   */
  step(inputs: readonly (readonly Input[])[]): GameEvent[] {
    inputs.forEach((given, seat) => {
      const wanted = this.game.steerers ? given.filter((it) => this.suits(seat, it)) : given;
      const held = this.held[seat] ?? [];
      const isSame = (input: Input, at: number): boolean =>
        held[at] === input || held[at] === unpackInput(packInput(input));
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

  /** Goes on through the log that it was made with. */
  replayTo(tick: number): void {
    while (this.tick < tick) {
      if (this.result) throw new Error(`Tick ${this.tick}: the match was already over`);
      this.reachEntry();
      for (let next = this.ahead.at(-1); next && next[0] <= this.tick; next = this.ahead.at(-1)) {
        this.hold(next);
        this.ahead.pop();
      }
      this.advance();
      if (this.moves.some((moves) => moves > this.tick)) {
        throw new Error(`Tick ${this.tick}: a seat has moved more often than ticks have passed`);
      }
    }
  }

  /** Each is checked only as it is reached, so that a long log costs nothing to begin. */
  private reachEntry(): void {
    while (this.tick >= this.entryEnd) {
      const entry = this.entries.pop();
      if (!entry) return;
      checkChanges(entry, this.tick);
      this.ahead = entry.inputs.toReversed();
      this.entryEnd = entry.tick;
    }
  }

  private hold([tick, seat, ...packed]: InputChange): void {
    const inputs = packed.map(unpackInput).filter((input) => input !== undefined);
    const isLegal =
      inputs.length === packed.length &&
      inputs.length <= MOST_INPUTS_PER_TICK &&
      inputs.every((input) => this.suits(seat, input));
    if (tick !== this.tick || !this.held[seat] || !isLegal) {
      throw new Error(`Tick ${tick}: illegal input`);
    }
    this.held[seat] = inputs;
  }

  private suits(seat: Seat, { tap }: Input): boolean {
    return this.isSteering(seat) === (tap === undefined);
  }

  private advance(): GameEvent[] {
    const events = this.game.step(this.state, this.held, this.random);
    this.steerers = undefined;
    for (const event of events) this.events.push(this.game.events.pack(event));
    this.held.forEach(({ length }, seat) => (this.moves[seat] = (this.moves[seat] ?? 0) + length));
    this.tick++;
    return events;
  }
}

/** A replay would never reach, and so never check, an entry that lies beyond the end. */
function checkOrder(log: readonly LiveEntry[]): void {
  let start = 0;
  for (const { tick: end, inputs } of log) {
    if (!Number.isInteger(end) || end < start || (end === start && inputs.length !== 0)) {
      throw new Error(`Tick ${end}: the log is out of order`);
    }
    start = end;
  }
}

function checkChanges({ tick: end, inputs }: LiveEntry, start: number): void {
  // As an index, "1" or [1] would pass for 1, and "length" for a seat.
  if (!inputs.every((change) => change.every(Number.isInteger))) {
    throw new Error(`Tick ${end}: illegal input`);
  }
  if (!inputs.every(([tick]) => tick >= start && tick < end)) {
    throw new Error(`Tick ${end}: the log is out of order`);
  }
}
