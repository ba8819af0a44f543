import type { Ballot, Phase, Result, Seat, TurnGame } from "../kit/contract.ts";
import type { GameEvent } from "../kit/events.ts";
import type { Options } from "../kit/options.ts";
import { MAX_MEMBERS } from "../limits.ts";
import { itemAt, range } from "../lists.ts";
import { isRefused, refuse, type Refused } from "../refusal.ts";
import { Ring } from "../wire/ring.ts";
import { Random } from "../kit/random.ts";
import type { Work } from "../kit/works.ts";
import { seatsAtStart, type Deal, type TimeUpEntry, type TurnEntry } from "./record.ts";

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
    const seats = seatsAtStart(setup);
    this.state = game.setUp(seats, setup.options, this.random, setup.rulesVersion);
    this.decisions = range(seats).map(() => 0);
    this.replay(log);
  }

  replay(entries: readonly TurnEntry[]): void {
    for (const entry of entries) {
      const outcome = this.redo(entry);
      if (isRefused(outcome)) throw new Error(`Action ${this.log.length}: ${outcome.refusal.code}`);
    }
  }

  /** Plays an entry of a log again. */
  redo(entry: TurnEntry): GameEvent[] | Refused {
    if ("timeUp" in entry) return this.expire(entry);
    if ("prompts" in entry) return this.deal(entry.prompts);
    if ("latecomer" in entry) return this.seatLatecomer(entry.latecomer);
    return this.perform(entry.seat, this.checkShape(entry.seat, entry.action));
  }

  get seats(): number {
    return this.decisions.length;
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

  get promptsWanted(): number {
    return this.game.prompts?.wanted(this.state) ?? 0;
  }

  get letsLatecomersIn(): boolean {
    const { latecomers, box } = this.game;
    return this.seats < box.maxPlayers && (latecomers?.areLetIn(this.state) ?? false);
  }

  /** Nothing can ever happen again, and yet it is not over. */
  get isStuck(): boolean {
    const isAwaiting = this.due.length > 0 || this.promptsWanted > 0 || this.letsLatecomersIn;
    return !isAwaiting && !this.phase && !this.result;
  }

  get worksOnShow(): Work[] {
    return this.game.works?.onShow(this.state) ?? [];
  }

  get subjects(): Work[] {
    return this.game.works?.subjects?.(this.state) ?? [];
  }

  /** The game's own prompts, in the match's language. */
  get pack(): readonly string[] {
    return this.game.prompts?.packs[String(this.options.language)] ?? [];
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
    return this.perform(seat, this.parseAction(seat, wanted));
  }

  /** Ends the phase. A ballot that is handed no counts has had no votes. */
  timeUp(counts?: number[]): GameEvent[] | Refused {
    const { phase, ballot } = this;
    if (!phase) return refuse({ code: "illegal-action" });
    const votes = ballot && { counts: counts ?? range(ballot.choices).map(() => 0) };
    return this.expire({ timeUp: phase.key, ...votes });
  }

  /** Takes exactly as many as are wanted. */
  deal(prompts: string[]): GameEvent[] | Refused {
    const { game, promptsWanted: wanted } = this;
    const isHand = Array.isArray(prompts) && prompts.every((it) => typeof it === "string");
    if (!game.prompts || wanted === 0 || !isHand || prompts.length !== wanted) {
      return refuse({ code: "illegal-action" });
    }
    return this.note({ prompts }, [], game.prompts.deal(this.state, prompts, this.random));
  }

  /** For a match with no party, which need not mind seeing a prompt again. */
  dealFromPack(random: Random): GameEvent[] | Refused {
    return this.deal(random.shuffle([...this.pack]).slice(0, this.promptsWanted));
  }

  seatLatecomer(latecomer: Seat = this.seats): GameEvent[] | Refused {
    const { latecomers } = this.game;
    if (!latecomers || !this.letsLatecomersIn || latecomer !== this.seats) {
      return refuse({ code: "illegal-action" });
    }
    this.decisions.push(0);
    return this.note({ latecomer }, [], latecomers.seat(this.state));
  }

  /** The action as it would be logged, if it has the right shape and what was typed will do. */
  parseAction(seat: Seat, wanted: unknown): unknown {
    const action = this.checkShape(seat, wanted);
    return isRefused(action) || !this.game.parseAction
      ? action
      : this.game.parseAction(this.state, seat, action);
  }

  private checkShape(seat: Seat, wanted: unknown): unknown {
    if (!this.due.includes(seat)) {
      return refuse({ code: this.result ? "match-over" : "not-your-turn" });
    }
    const { success, data } = this.game.actionShape.safeParse(wanted);
    return success ? data : refuse({ code: "illegal-action" });
  }

  private expire(entry: TimeUpEntry): GameEvent[] | Refused {
    const { game, state, random, due } = this;
    const { timeUp, counts } = entry;
    if (!game.timeUp || timeUp !== this.phase?.key || !fits(counts, this.ballot)) {
      return refuse({ code: "illegal-action" });
    }
    const voted = (counts && game.applyVotes?.(state, counts, random)) ?? [];
    return this.note(entry, due, [...voted, ...game.timeUp(state, random)]);
  }

  private perform(seat: Seat, action: unknown): GameEvent[] | Refused {
    if (isRefused(action)) return action;
    const { isOneForAll, phase, due } = this;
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
