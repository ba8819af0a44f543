import type { Seat } from "../../../shared/kit/contract.ts";
import type { Presence } from "../../../shared/match/schema.ts";
import type { Connections } from "../connections.ts";
import type { RecordedMatch } from "./recorded-match.ts";
import { visitorOf, type Connection } from "../visitor.ts";

/** How a kind of game tells whether a player is there. */
export interface PresenceRule {
  /** Whether everybody waits for one player who is offline. */
  readonly waitsForOffline: boolean;
  presenceOf(seat: Seat, connection: Connection | undefined): Presence;
}

/** Who is at a match: in each seat, and watching. */
export class Attendance {
  private readonly recorded: RecordedMatch;
  private readonly connections: Connections;
  private readonly rule: PresenceRule;
  private seated: (Connection | undefined)[] = [];
  private bySeat: Presence[] = [];
  private unseated = 0;

  constructor(recorded: RecordedMatch, connections: Connections, rule: PresenceRule) {
    this.recorded = recorded;
    this.connections = connections;
    this.rule = rule;
  }

  /** By seat. */
  get presences(): readonly Presence[] {
    return this.bySeat;
  }

  get watchers(): number {
    return this.unseated;
  }

  /** Nothing moves while every player is away, and bots do not play to an empty room. */
  get isEnoughToPlay(): boolean {
    const { bySeat, recorded } = this;
    if (this.rule.waitsForOffline && bySeat.includes("offline")) return false;
    const hasPeople = bySeat.some((_, seat) => recorded.roster.hasPerson(seat));
    return hasPeople ? bySeat.includes("here") : this.watchers > 0;
  }

  /** Goes through every connection, of which there may be thousands. They change only in jobs. */
  take(): void {
    const { roster } = this.recorded;
    this.seated = roster.players.map(() => undefined);
    this.unseated = 0;
    for (const connection of this.connections.open) {
      const seat = roster.seatOf(visitorOf(connection).tokenHash);
      if (seat === undefined) this.unseated++;
      else this.seated[seat] = connection;
    }
    this.checkSeats();
  }

  /** Asks the rule again about each seat, which is cheap enough for every tick. */
  checkSeats(): void {
    this.bySeat = this.seated.map((connection, seat) => this.rule.presenceOf(seat, connection));
  }

  connectionAt(seat: Seat): Connection | undefined {
    return this.seated[seat];
  }

  seatOf(connection: Connection): Seat | undefined {
    const seat = this.seated.indexOf(connection);
    return seat === -1 ? undefined : seat;
  }

  isPlayedByBot(seat: Seat): boolean {
    return this.bySeat[seat] === "bot" || this.bySeat[seat] === "stand-in";
  }
}
