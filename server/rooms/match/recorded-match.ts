import type { AnyGame } from "../../../shared/kit/contract.ts";
import type { LogEntry, SeatRecord } from "../../../shared/match/record.ts";
import { rulesFor } from "../../../shared/match/rules-for.ts";
import { isRefused } from "../../../shared/refusal.ts";
import type { Services } from "../services.ts";
import { Deleted, StaleLease } from "../../store/faults.ts";
import type { StoredMatch } from "../../store/matches.ts";
import type { Lease } from "../../store/ownership.ts";
import type { Store } from "../../store/store.ts";
import { membersTopic } from "../party/match-changes.ts";
import { replayInSlices, type Match } from "./replays.ts";
import { readRoster, type Roster } from "./roster.ts";
import type { RoomParts } from "../stored-room.ts";

interface Loaded<Played> extends StoredMatch {
  roster: Roster;
  match: Played;
  log: LogEntry[];
}

/** A match in play, kept in step with its record in the store. */
export class RecordedMatch<Played extends Match = Match> {
  private readonly services: Services;
  private readonly lease: Lease;
  private readonly game: AnyGame;
  private readonly loaded: Loaded<Played>;

  private constructor(services: Services, lease: Lease, game: AnyGame, loaded: Loaded<Played>) {
    this.services = services;
    this.lease = lease;
    this.game = game;
    this.loaded = loaded;
  }

  /** The directory picks a room by its game's kind, so the room knows which `Played` it gets. */
  static async load<Played extends Match>(parts: RoomParts): Promise<RecordedMatch<Played>> {
    const { services, lease } = parts;
    const { store, catalog, directory } = services;
    const stored = await readMatch(store, lease.id);
    const game = rulesFor(stored.record, catalog.get(stored.record.game));
    if (isRefused(game)) throw new Error(`This node lacks the rules of match ${lease.id}`);
    await parts.followNews(membersTopic(stored.partyId));
    const roster = await readRoster(store, stored, game);
    // The room that stored the result may have died before it could say so.
    if (stored.record.status === "finished") directory.announceNews(stored.partyId);
    const { match, log } = await restore(services, stored, game);
    // The spread is last, or V8 would give each room's copy a shape of its own, and read it slowly.
    const loaded = { roster, log, match: match as Played, ...stored };
    return new RecordedMatch(services, lease, game, loaded);
  }

  /** A write that fails replaces it, so it must not be kept from one job to the next. */
  get match(): Played {
    return this.loaded.match;
  }

  get record(): StoredMatch["record"] {
    return this.loaded.record;
  }

  get partyId(): string {
    return this.loaded.partyId;
  }

  get roster(): Roster {
    return this.loaded.roster;
  }

  get isPlaying(): boolean {
    return this.record.status === "playing";
  }

  async catchUp(): Promise<void> {
    const { loaded, services } = this;
    const { result, seats } = loaded.record;
    loaded.record = (await readMatch(services.store, this.lease.id)).record;
    loaded.roster = await readRoster(services.store, loaded, this.game);
    // The last move was stored although that seemed to fail, and has been undone here.
    const isAhead = (loaded.record.result && !result) || loaded.record.seats.length > seats.length;
    if (isAhead) throw new StaleLease(this.lease);
  }

  /** Stores what has just been played, and the result if it brought one. What fails is undone. */
  async append(entry: LogEntry): Promise<void> {
    const { loaded } = this;
    const { store, directory } = this.services;
    const { result } = loaded.match;
    const seats = "latecomer" in entry ? this.seatsWithLatecomer() : undefined;
    try {
      await store.matches.append(this.lease, loaded.log.length, entry, { result, seats });
    } catch (error) {
      loaded.match = (await replayInSlices(this.game, loaded.record, loaded.log)) as Played;
      throw error;
    }
    loaded.log.push(entry);
    if (seats) {
      loaded.record = { ...loaded.record, seats };
      loaded.roster = await readRoster(store, loaded, this.game);
    }
    if (!result) return;
    loaded.record = { ...loaded.record, status: "finished", result };
    directory.announceNews(loaded.partyId);
  }

  private seatsWithLatecomer(): SeatRecord[] {
    const { name = "", badge = 0 } = this.roster.latecomer ?? {};
    return [...this.record.seats, { name, isBot: false, badge, isLate: true }];
  }
}

async function readMatch({ matches }: Store, id: string): Promise<StoredMatch> {
  const stored = await matches.find(id);
  if (!stored) throw new Deleted("The match has been deleted");
  return stored;
}

/** Nothing is added to a match that is over, so one that has been kept needs no log. */
async function restore(
  { store, endings }: Services,
  { record }: StoredMatch,
  game: AnyGame,
): Promise<{ match: Match; log: LogEntry[] }> {
  const kept = endings.get(record.id);
  if (kept) return { match: kept, log: [] };
  const log = await store.matches.loadLog(record.id);
  const match = await replayInSlices(game, record, log);
  if (record.status !== "playing") endings.set(record.id, match);
  return { match, log };
}
