import type { Seat } from "../../shared/games/contract.ts";
import { itemAt } from "../../shared/lists.ts";
import type { Presence } from "../../shared/match/schema.ts";
import { peopleOf, type Party, type Player } from "../../shared/party/party.ts";

/** Who sits where in a match, according to the party as it was last stored. */
export class Roster {
  readonly players: readonly Player[];
  readonly turnSeconds: number;
  readonly isPausedByHost: boolean;
  private readonly mutedTokens: ReadonlySet<string | undefined>;
  private readonly memberTokens: ReadonlySet<string>;
  /** By seat. A bot has none, and nor has someone who has left. */
  private readonly seatTokens: readonly (string | undefined)[];

  constructor(party: Party, matchId: string, isKeptByHost = false) {
    const people = peopleOf(party);
    const host = people.filter(({ id }) => id === party.hostId);
    this.players = isKeptByHost
      ? host.map(({ id, name, badge }) => ({ memberId: id, name, badge, isBot: false }))
      : (party.sittings.find(({ id }) => id === matchId)?.players ?? []);
    this.turnSeconds = party.turnSeconds;
    this.isPausedByHost = party.sittings.some(
      ({ id, pausedAt }) => id === matchId && pausedAt !== undefined,
    );
    this.memberTokens = new Set([...party.screens, ...people.map((person) => person.tokenHash)]);
    this.mutedTokens = new Set(people.filter((it) => it.isMuted).map((it) => it.tokenHash));
    this.seatTokens = this.players.map(
      ({ memberId }) => people.find(({ id }) => id === memberId)?.tokenHash,
    );
  }

  isMember(tokenHash: string): boolean {
    return this.memberTokens.has(tokenHash);
  }

  isMuted(tokenHash: string | undefined): boolean {
    return this.mutedTokens.has(tokenHash);
  }

  seatOf(tokenHash: string | undefined): Seat | undefined {
    const seat = tokenHash === undefined ? -1 : this.seatTokens.indexOf(tokenHash);
    return seat === -1 ? undefined : seat;
  }

  /** Whether the seat belongs to a person who is still in the party. */
  hasPerson(seat: Seat): boolean {
    return this.seatTokens[seat] !== undefined;
  }

  presenceOf(seat: Seat, isConnected: boolean): Presence {
    if (itemAt(this.players, seat).isBot) return "bot";
    if (!this.hasPerson(seat)) return "stand-in";
    return isConnected ? "here" : "offline";
  }
}
