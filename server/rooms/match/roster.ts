import { BOT_FACE, withoutDrawing } from "../../../shared/faces.ts";
import type { AnyGame, Seat } from "../../../shared/kit/contract.ts";
import { itemAt } from "../../../shared/lists.ts";
import type { Presence } from "../../../shared/match/schema.ts";
import { faceOf } from "../../../shared/party/faces.ts";
import { mutedHashes } from "../../../shared/party/leavers.ts";
import {
  matchToFollow,
  mutedIdsOf,
  peopleHereOrGone,
  peopleOf,
  type Party,
  type Person,
  type Player,
} from "../../../shared/party/party.ts";
import { tokensOf } from "../../../shared/party/screens.ts";
import type { Sitting } from "../../../shared/party/sittings.ts";
import { Deleted } from "../../store/faults.ts";
import type { StoredMatch } from "../../store/matches.ts";
import type { Store } from "../../store/store.ts";
import type { Visitor } from "../visitor.ts";

/** Who sits where in a match, according to the party as it was last stored. */
export class Roster {
  readonly players: readonly Player[];
  /** By seat. Anybody with a watch link sees them, so they have no drawings. */
  readonly faces: readonly string[];
  /** The next whom the party has given a seat, and the match has not. */
  readonly latecomer: Player | undefined;
  readonly hiddenKeys: readonly string[];
  readonly filtersWords: boolean;
  /** Of members, here or gone. */
  readonly mutedIds: readonly number[];
  readonly turnSeconds: number;
  /** The host's extra time, once for each of the players who must pass one device round. */
  readonly timeFactor: number;
  readonly isPausedByHost: boolean;
  readonly hasDemo: boolean;
  /** The party's match under way, if its watch links may lead there. */
  readonly matchToFollow: string | undefined;
  /** The hashes of tokens and of browsers. */
  private readonly muted: ReadonlySet<string | undefined>;
  private readonly standInIds: readonly number[];
  private readonly memberTokens: ReadonlySet<string>;
  /** Those of the members, less the shared screens. */
  private readonly peopleTokens: ReadonlySet<string | undefined>;
  /** By seat. A bot has none, and nor has someone who has left. */
  private readonly seatTokens: readonly (string | undefined)[];

  constructor(party: Party, sitting: Sitting | undefined, seats: number, isKeptByHost = false) {
    const people = peopleOf(party);
    const host = people.filter(({ id }) => id === party.hostId);
    this.players = isKeptByHost
      ? host.map(({ id, name, badge }) => ({ memberId: id, name, badge, isBot: false }))
      : (sitting?.players.slice(0, seats) ?? []);
    const known = peopleHereOrGone(party);
    this.faces = this.players.map(({ memberId, isBot }) => {
      const person = known.find(({ id }) => id === memberId);
      return isBot ? BOT_FACE : withoutDrawing(person ? faceOf(person) : "");
    });
    this.latecomer = sitting?.players[seats];
    this.hiddenKeys = sitting?.hiddenKeys ?? [];
    this.filtersWords = party.filtersWords ?? false;
    this.mutedIds = mutedIdsOf(party);
    this.turnSeconds = party.turnSeconds;
    const seated = people.filter(({ id }) => this.players.some(({ memberId }) => memberId === id));
    this.timeFactor = (party.timeFactor ?? 1) * mostOnOneDevice(seated);
    this.isPausedByHost = sitting?.pausedAt !== undefined;
    this.hasDemo = sitting?.hasDemo ?? false;
    this.matchToFollow = matchToFollow(party)?.id;
    this.standInIds = sitting?.standInIds ?? [];
    this.memberTokens = new Set(tokensOf(party));
    this.peopleTokens = new Set(people.map(({ tokenHash }) => tokenHash));
    this.muted = new Set(mutedHashes(party));
    this.seatTokens = this.players.map(
      ({ memberId }) => people.find(({ id }) => id === memberId)?.tokenHash,
    );
  }

  get mutedSeats(): Seat[] {
    return this.players.flatMap(({ memberId }, seat) =>
      this.mutedIds.includes(memberId) ? seat : [],
    );
  }

  isMember(tokenHash: string): boolean {
    return this.memberTokens.has(tokenHash);
  }

  isPerson(tokenHash: string | undefined): tokenHash is string {
    return this.peopleTokens.has(tokenHash);
  }

  isScreen(tokenHash: string | undefined): boolean {
    return tokenHash !== undefined && this.isMember(tokenHash) && !this.peopleTokens.has(tokenHash);
  }

  /** Someone who comes by the watch link has no token, and is known by their browser. */
  isMuted({ tokenHash, browserHash }: Visitor): boolean {
    return this.muted.has(tokenHash ?? browserHash);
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
    const { isBot, memberId } = itemAt(this.players, seat);
    if (isBot) return "bot";
    if (!this.hasPerson(seat)) return "stand-in";
    if (isConnected) return "here";
    return this.standInIds.includes(memberId) ? "stand-in" : "offline";
  }
}

function mostOnOneDevice(people: readonly Person[]): number {
  const browsers = people.flatMap(({ browserHash }) => browserHash ?? []);
  return Math.max(1, ...browsers.map((one) => browsers.filter((other) => other === one).length));
}

export async function readRoster(
  { parties }: Store,
  { partyId, record }: StoredMatch,
  game: AnyGame,
): Promise<Roster> {
  const party = await parties.find("id", partyId);
  if (!party) throw new Deleted("The party has been deleted");
  const sitting = await parties.findSitting(party, record.id);
  return new Roster(party, sitting, record.seats.length, game.isKeptByHost);
}
