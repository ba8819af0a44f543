import * as z from "zod/mini";
import type { Seat } from "../../shared/kit/contract.ts";
import { itemAt, sum } from "../../shared/lists.ts";
import type { SeatView } from "../../shared/match/schema.ts";
import type { TurnMatch } from "../../shared/match/turn-match.ts";
import { isRefused, refuse, type Refused } from "../../shared/refusal.ts";
import { MatchRoom } from "./match-room.ts";
import { TurnClock, type Wait } from "./turn-clock.ts";
import type { Visitor } from "./visitor.ts";

const BOT_PAUSE_MS = 700;
/** Time to load the board and read "Play!" before anything moves. */
const OPENING_MS = 2000;
const MISSED_TURNS_FOR_STAND_IN = 2;

const Act = z.object({ decision: z.int(), action: z.unknown() });

/** Runs a match of any turn game: stores each action, and then sends its patch at once. */
export class TurnRoom extends MatchRoom {
  protected match!: TurnMatch;
  private turnClock!: TurnClock;
  /** As of the latest job. */
  private due: Seat[] = [];
  /** How many turns in a row the timer has played, by seat. */
  private readonly missedTurns = new Map<Seat, number>();

  override async onDispose(): Promise<void> {
    await super.onDispose();
    // A match that could not be taken up has no clock.
    this.turnClock?.set([]);
  }

  protected resume(match: TurnMatch): void {
    this.match = match;
  }

  protected open(): void {
    const { tempo } = this.services;
    this.turnClock = new TurnClock(tempo, (wait) => void this.runJob(() => this.stepIn(wait)));
    this.turnClock.allowForAnimation(OPENING_MS);
    this.answer("act", (visitor, sent) => this.act(visitor, sent));
    this.answer("come-back", (visitor) => this.welcome(visitor));
  }

  protected override welcome({ tokenHash }: Visitor): undefined {
    const seat = this.roster.seatOf(tokenHash);
    if (seat !== undefined) this.missedTurns.delete(seat);
  }

  protected override afterJob(): void {
    super.afterJob();
    this.due = this.record.status === "playing" ? this.match.due : [];
    this.attendance = this.seated.map((client, seat) =>
      (this.missedTurns.get(seat) ?? 0) >= MISSED_TURNS_FOR_STAND_IN
        ? "stand-in"
        : this.roster.presenceOf(seat, client !== undefined),
    );
    this.turnClock.set(this.isPaused || !this.match.game.safeAction ? [] : this.waits());
  }

  protected detailsOf(seat: Seat): Pick<SeatView, "isDue" | "decision" | "secondsLeft"> {
    return {
      isDue: this.due.includes(seat),
      decision: this.match.decisionOf(seat),
      secondsLeft: this.isBotSeat(seat) ? 0 : this.turnClock.secondsLeft(seat),
    };
  }

  private waits(): Wait[] {
    const { due } = this;
    const people = due.filter((seat) => !this.isBotSeat(seat));
    // A decision that anybody can make for all is left to the people.
    const deciders = this.match.isOneForAll && people.length > 0 ? people : due;
    return deciders
      .map((seat) => ({
        seat,
        decision: this.match.decisionOf(seat),
        patienceMs: this.isBotSeat(seat) ? BOT_PAUSE_MS : this.roster.turnSeconds * 1000,
      }))
      .filter((wait) => wait.patienceMs > 0);
  }

  private async act(visitor: Visitor, sent: unknown): Promise<Refused | undefined> {
    const seat = this.roster.seatOf(visitor.tokenHash);
    if (seat === undefined) return refuse({ code: "only-watching" });
    const request = Act.safeParse(sent);
    if (!request.success) return refuse({ code: "bad-request" });
    if (this.roster.isPausedByHost) return refuse({ code: "match-paused" });
    const refused = await this.play(seat, request.data.decision, request.data.action);
    return refused ?? this.welcome(visitor);
  }

  private async stepIn(wait: Wait): Promise<void> {
    if (!this.turnClock.isRunning(wait)) return;
    const { game, view, isOneForAll } = this.match;
    const missing = (isOneForAll ? this.due : [wait.seat]).filter((seat) => !this.isBotSeat(seat));
    const choice = this.isBotSeat(wait.seat) && game.botAction ? "botAction" : "safeAction";
    const action = game[choice]?.(view, wait.seat, this.botRandom);
    const refused = await this.play(wait.seat, wait.decision, action);
    if (refused) throw new Error(`The room's own move was refused: ${refused.refusal.code}`);
    for (const seat of missing) this.missedTurns.set(seat, (this.missedTurns.get(seat) ?? 0) + 1);
  }

  private async play(seat: Seat, decision: number, action: unknown): Promise<Refused | undefined> {
    const { match } = this;
    if (this.record.status === "abandoned") return refuse({ code: "match-over" });
    const events = match.answer(seat, decision, action);
    if (isRefused(events)) return events;

    await this.append(itemAt(match.log, match.log.length - 1), match.result);
    this.turnClock.allowForAnimation(sum(events.map((event) => match.game.pace(event))));
    return undefined;
  }
}
