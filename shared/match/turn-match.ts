import type { Result, Seat, TurnGame } from "../kit/contract.ts";
import type { GameEvent } from "../kit/events.ts";
import { itemAt } from "../lists.ts";
import { isRefused, refuse, type Refused } from "../refusal.ts";
import { Ring } from "../wire/ring.ts";
import { Random } from "../kit/random.ts";
import type { Deal, TurnEntry } from "./record.ts";

/** A turn game being played: its rules, fed from a seed and a log. */
export class TurnMatch {
  readonly game: TurnGame;
  readonly log: TurnEntry[] = [];
  /** The latest events, packed. */
  readonly events = new Ring<string>();
  private readonly random: Random;
  private readonly state: unknown;
  private readonly decisions: number[];

  /** Replays `log`, and throws if the rules refuse any of it. */
  constructor(game: TurnGame, setup: Deal, log: readonly TurnEntry[] = []) {
    this.game = game;
    this.random = new Random(setup.seed);
    this.state = game.setUp(setup.seats.length, setup.options, this.random, setup.rulesVersion);
    this.decisions = setup.seats.map(() => 0);
    this.replay(log);
  }

  replay(entries: readonly TurnEntry[]): void {
    for (const { seat, action } of entries) {
      const outcome = this.perform(seat, action, "logged");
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

  private perform(seat: Seat, wanted: unknown, age: "new" | "logged"): GameEvent[] | Refused {
    const due = this.due;
    if (!due.includes(seat)) return refuse({ code: this.result ? "match-over" : "not-your-turn" });
    const { success, data } = this.game.actionShape.safeParse(wanted);
    if (!success) return refuse({ code: "illegal-action" });
    const action =
      age === "new" && this.game.admit ? this.game.admit(this.state, seat, data) : data;
    if (isRefused(action)) return action;

    const answered = this.isOneForAll ? due : [seat];
    const events = this.game.apply(this.state, seat, action, this.random);
    if (isRefused(events)) return events;

    for (const each of answered) this.decisions[each] = this.decisionOf(each) + 1;
    for (const event of events) this.events.push(this.game.events.pack(event));
    this.log.push({ seat, action });
    return events;
  }
}
