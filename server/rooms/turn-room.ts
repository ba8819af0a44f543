import type { Schema } from "@colyseus/schema";
import * as z from "zod/mini";
import { gameById } from "../../shared/games/catalog.ts";
import type { Seat } from "../../shared/games/contract.ts";
import { itemAt, sum } from "../../shared/lists.ts";
import { makeSeed, Random } from "../../shared/match/random.ts";
import {
  matchSchemaFor,
  type MatchView,
  type Presence,
  type SeatView,
} from "../../shared/match/schema.ts";
import { TurnMatch } from "../../shared/match/turn-match.ts";
import { isRefused, refuse, type Refused } from "../../shared/refusal.ts";
import type { StoredMatch } from "../store/matches.ts";
import { Roster } from "./roster.ts";
import { StoredRoom, visitorOf, type Visitor } from "./stored-room.ts";
import { TurnClock, type Wait } from "./turn-clock.ts";

const BOT_PAUSE_MS = 700;
/** Time to load the board and read "Play!" before anything moves. */
const OPENING_MS = 2000;

const MISSED_TURNS_FOR_STAND_IN = 2;

const Act = z.object({ decision: z.int(), action: z.unknown() });

/** Runs a match of any turn game, for its players and whoever watches. */
export class TurnRoom extends StoredRoom {
  private stored!: StoredMatch;
  private roster!: Roster;
  private match!: TurnMatch;
  private turnClock!: TurnClock;
  private attendance: Presence[] = [];
  /** How many turns in a row the timer has played, by seat. */
  private readonly missedTurns = new Map<Seat, number>();
  private watchers = 0;
  private readonly botRandom = new Random(makeSeed());

  override async onDispose(): Promise<void> {
    await super.onDispose();
    this.turnClock.set([]);
  }

  protected async load(): Promise<Schema> {
    const { store, tempo } = this.services;
    this.turnClock = new TurnClock(tempo, (wait) => void this.runJob(() => this.stepIn(wait)));
    this.turnClock.allowForAnimation(OPENING_MS);
    await this.catchUp();
    const game = gameById(this.stored.record.game);
    this.match = new TurnMatch(
      game,
      this.stored.record,
      await store.matches.loadLog(this.claim.id),
    );

    this.answer("act", (visitor, sent) => this.act(visitor, sent));
    this.answer("come-back", (visitor) => this.welcome(visitor));
    return new (matchSchemaFor(game.ViewSchema))();
  }

  protected async catchUp(): Promise<void> {
    const { matches, parties } = this.services.store;
    const stored = await matches.find(this.claim.id);
    const party = stored && (await parties.find("id", stored.partyId));
    if (!stored || !party) throw new Error("The match has been deleted");
    this.stored = stored;
    this.roster = new Roster(party, this.claim.id);
  }

  protected override welcome({ tokenHash }: Visitor): undefined {
    const seat = this.roster.seatOf(tokenHash);
    if (seat !== undefined) this.missedTurns.delete(seat);
  }

  protected isMember(tokenHash: string): boolean {
    return this.roster.isMember(tokenHash);
  }

  protected override beforePublish(): void {
    const connected = this.connections.map((it) => this.roster.seatOf(visitorOf(it).tokenHash));
    this.attendance = this.roster.players.map((_, seat) =>
      (this.missedTurns.get(seat) ?? 0) >= MISSED_TURNS_FOR_STAND_IN
        ? "stand-in"
        : this.roster.presenceOf(seat, connected.includes(seat)),
    );
    this.watchers = connected.filter((seat) => seat === undefined).length;
    this.turnClock.set(this.isPaused ? [] : this.waits());
  }

  protected view(): MatchView {
    const { game, status, next = "" } = this.stored.record;
    return {
      game,
      status,
      next,
      isPaused: this.isPaused,
      watchers: this.watchers,
      seats: this.attendance.map((presence, seat) => this.viewSeat(seat, presence)),
      events: this.match.events.slots,
      eventCount: this.match.events.count,
      view: this.match.view,
    };
  }

  private viewSeat(seat: Seat, presence: Presence): SeatView {
    const { memberId, name, badge } = itemAt(this.roster.players, seat);
    const { result } = this.stored.record;
    return {
      memberId,
      name,
      badge,
      presence,
      isDue: this.due.includes(seat),
      decision: this.match.decisionOf(seat),
      secondsLeft: this.isBotSeat(seat) ? 0 : this.turnClock.secondsLeft(seat),
      place: result?.places[seat] ?? 0,
      hasWon: result?.winners.includes(seat) ?? false,
    };
  }

  private get due(): Seat[] {
    return this.stored.record.status === "playing" ? this.match.due : [];
  }

  /** Nothing moves while every player is away, and bots do not play to an empty room. */
  private get isPaused(): boolean {
    const hasPeople = this.attendance.some((_, seat) => this.roster.hasPerson(seat));
    return hasPeople ? !this.attendance.includes("here") : this.connections.length === 0;
  }

  private isBotSeat(seat: Seat): boolean {
    return this.attendance[seat] === "bot" || this.attendance[seat] === "stand-in";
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
    const refused = await this.play(seat, request.data.decision, request.data.action);
    return refused ?? this.welcome(visitor);
  }

  private async stepIn(wait: Wait): Promise<void> {
    if (!this.turnClock.isRunning(wait)) return;
    const { game, view, isOneForAll } = this.match;
    for (const seat of isOneForAll ? this.due : [wait.seat]) {
      if (!this.isBotSeat(seat)) this.missedTurns.set(seat, (this.missedTurns.get(seat) ?? 0) + 1);
    }
    const action = this.isBotSeat(wait.seat)
      ? game.botAction(view, wait.seat, this.botRandom)
      : game.safeAction(view, wait.seat);
    const refused = await this.play(wait.seat, wait.decision, action);
    if (refused) throw new Error(`The room's own move was refused: ${refused.refusal.code}`);
  }

  private async play(seat: Seat, decision: number, action: unknown): Promise<Refused | undefined> {
    const { match, services } = this;
    if (this.stored.record.status === "abandoned") return refuse({ code: "match-over" });
    const events = match.answer(seat, decision, action);
    if (isRefused(events)) return events;

    const { log, result } = match;
    const number = log.length - 1;
    await services.store.matches.append(this.claim, number, itemAt(log, number), result);
    this.turnClock.allowForAnimation(sum(events.map((event) => match.game.pace(event))));
    if (result) {
      await this.catchUp();
      services.directory.nudge("party", this.stored.partyId);
    }
    return undefined;
  }
}
