import type { Schema } from "@colyseus/schema";
import type { AnyGame, Result, Seat } from "../../shared/kit/contract.ts";
import { itemAt } from "../../shared/lists.ts";
import { makeSeed, Random } from "../../shared/kit/random.ts";
import type { LogEntry } from "../../shared/match/record.ts";
import { rulesFor } from "../../shared/match/rules-for.ts";
import { matchSchemaFor, packView } from "../../shared/match/schema.ts";
import type { MatchView, Presence, SeatView } from "../../shared/match/schema.ts";
import { isRefused, refuse, type Refused } from "../../shared/refusal.ts";
import { Deleted, StaleClaim } from "../store/faults.ts";
import type { StoredMatch } from "../store/matches.ts";
import { membersTopic } from "./match-changes.ts";
import { Reactions } from "./reactions.ts";
import { replayInSlices, type Match } from "./replays.ts";
import { Roster } from "./roster.ts";
import { StoredRoom } from "./stored-room.ts";
import { visitorOf, type Connection } from "./visitor.ts";

type SeatDetails = Partial<Pick<SeatView, "isDue" | "decision" | "secondsLeft" | "ping">>;

/** What a match's room does whatever the kind of game: the record, the seats and the watchers. */
export abstract class MatchRoom extends StoredRoom {
  protected readonly kind = "match";
  protected record!: StoredMatch["record"];
  protected roster!: Roster;
  /** By seat, as is the attendance. */
  protected seated: (Connection | undefined)[] = [];
  protected attendance: Presence[] = [];
  protected readonly botRandom = new Random(makeSeed());
  protected abstract readonly match: Match;
  private game!: AnyGame;
  private partyId!: string;
  /** As far as it is stored. */
  private log: LogEntry[] = [];
  private watchers = 0;
  private readonly reactions = new Reactions();

  /** Called once, when the match has been taken up. */
  protected abstract open(): void;
  /** Goes on from a match that stands where its stored log ends. */
  protected abstract resume(match: Match): void;
  protected abstract detailsOf(seat: Seat): SeatDetails;

  protected async load(): Promise<Schema> {
    const { catalog, directory } = this.services;
    await this.readRecord();
    const game = rulesFor(this.record, catalog.get(this.record.game));
    if (isRefused(game)) throw new Error(`This node lacks the rules of match ${this.claim.id}`);
    this.game = game;
    await directory.listen(this, membersTopic(this.partyId));
    await this.readRoster();
    // The room that stored the result may have died before it could say so.
    if (this.record.status === "finished") directory.nudge(this.partyId);
    this.resume(await this.restore());
    this.open();
    this.answerAtOnce("react", (client, sent) => this.react(client, sent));
    return new (matchSchemaFor(game))();
  }

  protected async catchUp(): Promise<void> {
    const { result } = this.record;
    await this.readRecord();
    await this.readRoster();
    // The last move was stored although that seemed to fail, and has been undone here.
    if (this.record.result && !result) throw new StaleClaim(this.claim);
  }

  private async restore(): Promise<Match> {
    const { store, endings } = this.services;
    const { id, status } = this.record;
    const kept = endings.get(id);
    if (kept) return kept;
    this.log = await store.matches.loadLog(id);
    const match = await replayInSlices(this.game, this.record, this.log);
    if (status !== "playing") endings.set(id, match);
    return match;
  }

  private async readRecord(): Promise<void> {
    const stored = await this.services.store.matches.find(this.claim.id);
    if (!stored) throw new Deleted("The match has been deleted");
    this.record = stored.record;
    this.partyId = stored.partyId;
  }

  private async readRoster(): Promise<void> {
    const { parties } = this.services.store;
    const party = await parties.find("id", this.partyId);
    if (!party) throw new Deleted("The party has been deleted");
    const sitting = await parties.findSitting(party, this.claim.id);
    this.roster = new Roster(party, sitting, this.game.isKeptByHost);
  }

  protected isMember(tokenHash: string): boolean {
    return this.roster.isMember(tokenHash);
  }

  protected override afterJob(): void {
    this.seated = this.roster.players.map(() => undefined);
    this.watchers = 0;
    for (const client of this.connections) {
      const seat = this.roster.seatOf(visitorOf(client).tokenHash);
      if (seat === undefined) this.watchers++;
      else this.seated[seat] = client;
    }
  }

  protected view(): MatchView<object | string> {
    const { game, status, next = "" } = this.record;
    const { events, view } = this.match;
    return {
      game,
      status,
      next,
      isPaused: this.isPaused,
      pausedBy: this.pausedBy,
      resumeIn: 0,
      watchers: this.watchers,
      seats: this.attendance.map((presence, seat) => this.viewSeat(seat, presence)),
      events: events.slots,
      eventCount: events.count,
      view: packView(this.game, view),
    };
  }

  /** Nothing moves while every player is away, and bots do not play to an empty room. */
  protected get isPaused(): boolean {
    if (this.pausedBy) return true;
    const hasPeople = this.attendance.some((_, seat) => this.roster.hasPerson(seat));
    return hasPeople ? !this.attendance.includes("here") : this.watchers === 0;
  }

  private get pausedBy(): MatchView["pausedBy"] {
    if (this.isStoreFailing) return "store";
    return this.roster.isPausedByHost ? "host" : "";
  }

  protected isBotSeat(seat: Seat): boolean {
    return this.attendance[seat] === "bot" || this.attendance[seat] === "stand-in";
  }

  /** Adds to the stored log. A result is stored with the entry that brings it. What fails is undone. */
  protected async append(entry: LogEntry, result: Result | undefined): Promise<void> {
    const { store, directory } = this.services;
    try {
      await store.matches.append(this.claim, this.log.length, entry, result);
    } catch (error) {
      this.resume(await replayInSlices(this.game, this.record, this.log));
      throw error;
    }
    this.log.push(entry);
    if (!result) return;
    this.record = { ...this.record, status: "finished", result };
    directory.nudge(this.partyId);
  }

  private react(client: Connection, sent: unknown): Refused | undefined {
    if (this.seated.includes(client)) return refuse({ code: "watchers-only" });
    if (this.roster.isMuted(visitorOf(client))) return refuse({ code: "muted" });
    const reaction = this.reactions.check(
      client,
      (sent as { reaction?: unknown } | null)?.reaction,
    );
    if (isRefused(reaction)) return reaction;
    this.broadcast("reaction", reaction);
    return undefined;
  }

  private viewSeat(seat: Seat, presence: Presence): SeatView {
    const { memberId, name, badge } = itemAt(this.roster.players, seat);
    const { isDue = false, decision = 0, secondsLeft = 0, ping = 0 } = this.detailsOf(seat);
    const result = this.record.result?.entrants ? undefined : this.record.result;
    const place = result?.places[seat] ?? 0;
    const hasWon = result?.winners.includes(seat) ?? false;
    return { memberId, name, badge, presence, isDue, decision, secondsLeft, ping, place, hasWon };
  }
}
