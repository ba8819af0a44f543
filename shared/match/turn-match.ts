import type { Ballot, Phase, Result, Seat, TurnGame } from "../kit/contract.ts";
import type { GameEvent } from "../kit/events.ts";
import type { Options } from "../kit/options.ts";
import { MAX_MEMBERS } from "../limits.ts";
import { itemAt, range } from "../lists.ts";
import { isRefused, refuse, type Refused } from "../refusal.ts";
import { Ring } from "../wire/ring.ts";
import { Random } from "../kit/random.ts";
import type { Deal, TimeUpEntry, TurnEntry } from "./record.ts";

/** A turn game being played: its rules, fed from a seed and a log. */
export class TurnMatch {
  readonly game: TurnGame;
  readonly log: TurnEntry[] = [];
  /** The latest events, packed. */
  readonly events = new Ring<string>();
  private readonly options: Options;
  private readonly random: Random;
  private readonly state: unknown;
  private readonly decisions: number[];

  /** Replays `log`, and throws if the rules refuse any of it. */
  constructor(game: TurnGame, setup: Deal, log: readonly TurnEntry[] = []) {
    this.game = game;
    this.options = setup.options;
    this.random = new Random(setup.seed);
    this.state = game.setUp(setup.seats.length, setup.options, this.random, setup.rulesVersion);
    this.decisions = setup.seats.map(() => 0);
    this.replay(log);
  }

  replay(entries: readonly TurnEntry[]): void {
    for (const entry of entries) {
      const outcome =
        "timeUp" in entry ? this.expire(entry) : this.perform(entry.seat, entry.action, "logged");
      if (isRefused(outcome)) throw new Error(`Action ${this.log.length}: ${outcome.refusal.code}`);
    }
  }

  get due(): Seat[] {
    return this.game.due(this.state);
  }

  get isOneForAll(): boolean {
    return this.game.isOneForAll?.(this.state) ?? false;
  }

  get view(): object {
    return this.game.view(this.state);
  }

  get result(): Result | undefined {
    return this.game.result(this.state);
  }

  get phase(): Phase | undefined {
    return this.game.phase?.(this.state);
  }

  get ballot(): Ballot | undefined {
    return this.game.ballot?.(this.state);
  }

  secretOf(seat: Seat): unknown {
    return this.game.secret?.(this.state, seat);
  }

  /** What a bot or the timer would play, knowing only what the seat does. */
  advise(adviser: "botAction" | "safeAction", seat: Seat, random: Random): unknown {
    const known = { options: this.options, secret: this.secretOf(seat) };
    return this.game[adviser]?.(this.view, seat, random, known);
  }

  /** The number of the seat's next decision: how many it has had so far. */
  decisionOf(seat: Seat): number {
    return itemAt(this.decisions, seat);
  }

  /** Plays an action that names the decision it answers, so that sending it twice is safe. */
  answer(seat: Seat, decision: number, action: unknown): GameEvent[] | Refused {
    if (decision < this.decisionOf(seat)) return refuse({ code: "already-answered" });
    if (decision > this.decisionOf(seat)) return refuse({ code: "not-your-turn" });
    return this.play(seat, action);
  }

  play(seat: Seat, wanted: unknown): GameEvent[] | Refused {
    return this.perform(seat, wanted, "new");
  }

  /** Ends the phase. A ballot that is handed no counts has had no votes. */
  timeUp(counts?: number[]): GameEvent[] | Refused {
    const { phase, ballot } = this;
    if (!phase) return refuse({ code: "illegal-action" });
    const votes = ballot && { counts: counts ?? range(ballot.choices).map(() => 0) };
    return this.expire({ timeUp: phase.key, ...votes });
  }

  private expire(entry: TimeUpEntry): GameEvent[] | Refused {
    const { game, state, random, due } = this;
    const { timeUp, counts } = entry;
    if (!game.timeUp || timeUp !== this.phase?.key || !fits(counts, this.ballot)) {
      return refuse({ code: "illegal-action" });
    }
    const tallied = (counts && game.tally?.(state, counts, random)) ?? [];
    return this.note(entry, due, [...tallied, ...game.timeUp(state, random)]);
  }

  private perform(seat: Seat, wanted: unknown, age: "new" | "logged"): GameEvent[] | Refused {
    const due = this.due;
    if (!due.includes(seat)) return refuse({ code: this.result ? "match-over" : "not-your-turn" });
    const { success, data } = this.game.actionShape.safeParse(wanted);
    if (!success) return refuse({ code: "illegal-action" });
    const action =
      age === "new" && this.game.admit ? this.game.admit(this.state, seat, data) : data;
    if (isRefused(action)) return action;

    const { isOneForAll, phase } = this;
    const events = this.game.apply(this.state, seat, action, this.random);
    if (isRefused(events)) return events;

    // An answer that is on its way to one phase must not land in the next.
    const isEverybodys = isOneForAll || phase?.key !== this.phase?.key;
    return this.note({ seat, action }, isEverybodys ? due : [seat], events);
  }

  private note(entry: TurnEntry, answered: readonly Seat[], events: GameEvent[]): GameEvent[] {
    for (const seat of answered) this.decisions[seat] = this.decisionOf(seat) + 1;
    for (const event of events) this.events.push(this.game.events.pack(event));
    this.log.push(entry);
    return events;
  }
}

/** A record may have been written by anybody. */
function fits(counts: number[] | undefined, ballot: Ballot | undefined): boolean {
  if (!ballot) return counts === undefined;
  const isCount = (it: number): boolean => Number.isInteger(it) && it >= 0 && it <= MAX_MEMBERS;
  return Array.isArray(counts) && counts.length === ballot.choices && counts.every(isCount);
}
