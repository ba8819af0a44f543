import { matchChanges } from "../../server/rooms/party/match-changes.ts";
import type { RunningServer } from "../../server/server.ts";
import type { NewMatch } from "../../server/store/matches.ts";
import type { Lease, Ownership } from "../../server/store/ownership.ts";
import { makeId } from "../../server/tokens.ts";
import type { AnyGame, Result } from "../../shared/kit/contract.ts";
import { makeSeed } from "../../shared/kit/random.ts";
import type { Setup } from "../../shared/match/dev-report.ts";
import { commitmentTo, type Lot } from "../../shared/match/fairness.ts";
import type { LogEntry, MatchRecord } from "../../shared/match/record.ts";
import { copyParty, type Party } from "../../shared/party/party.ts";
import { pauseSitting, startSitting } from "../../shared/party/sittings.ts";
import { accepted } from "../usage.ts";
import { seatParty, type Seating } from "./seating.ts";

/** A party and its match, not yet stored. */
export interface Layout extends Seating {
  opened: NewMatch;
}

export interface Snapshot {
  party: Party;
  record: MatchRecord;
  isPaused: boolean;
}

/**
 * Writes a party and its match straight into the server's store. The rooms then revive them, as
 * they would after a restart, and so need know nothing of edits.
 */
export class Dealer {
  /** The latest that was stored here, and not started by a phone. */
  matchId: string | undefined;
  private readonly services: RunningServer["services"];
  private readonly putGame: RunningServer["putGame"];
  private partyId: string | undefined;

  constructor({ services, putGame }: RunningServer) {
    this.services = services;
    this.putGame = putGame;
  }

  /** The party's latest match, which a phone may have started. */
  async read(): Promise<Snapshot | undefined> {
    const { parties, matches } = this.services.store;
    const party = this.partyId === undefined ? undefined : await parties.find("id", this.partyId);
    const sitting = party?.sittings.at(-1);
    const stored = sitting && (await matches.find(sitting.id));
    if (!party || !stored) return undefined;
    const record = { ...stored.record, log: await matches.loadLog(sitting.id) };
    return { party, record, isPaused: sitting.pausedAt !== undefined };
  }

  /** Stops the rooms and deletes the party. Gives what they had come to. */
  async clear(): Promise<Snapshot | undefined> {
    const { store, directory } = this.services;
    await directory.retireLocalRooms();
    const snapshot = await this.read();
    const lease = this.partyId && (await store.parties.ownership.current(this.partyId));
    if (lease) await store.parties.delete(lease);
    this.partyId = undefined;
    return snapshot;
  }

  /** Without a lot, it draws a new one. */
  layOut(gameId: string, game: AnyGame, setup: Setup, lot?: Lot): Layout {
    this.putGame(gameId, game);
    const seating = seatParty(this.services.catalog, gameId, setup);
    const { party } = seating;
    const before = copyParty(party);
    const secret = lot?.secret ?? makeSeed();
    const opening = { newMatchId: makeId(), commitment: commitmentTo(secret), now: Date.now() };
    accepted(startSitting(party, opening));
    const { opened } = matchChanges(before, party, { secret, onlineIds: new Set() });
    if (!opened) throw new Error("The party has opened no match");
    if (lot) Object.assign(opened.setup, { contributions: lot.contributions, seed: lot.seed });
    return { ...seating, opened };
  }

  async store({ party, opened }: Layout, log: readonly LogEntry[], result?: Result): Promise<void> {
    const { parties, matches } = this.services.store;
    await parties.insert(party);
    await parties.save(await takeOver(parties.ownership, party.id), party, { opened });
    // This also settles the seed, to which the phones would otherwise add.
    const lease = await takeOver(matches.ownership, opened.id);
    for (const [at, entry] of log.entries()) {
      await matches.append(lease, at, entry, at === log.length - 1 ? { result } : {});
    }
    this.partyId = party.id;
    this.matchId = opened.id;
  }

  /** The party's room steps down at this, and its pages revive it. */
  async pause(on: boolean): Promise<void> {
    const { store, directory } = this.services;
    if (this.partyId === undefined) return;
    const lease = await takeOver(store.parties.ownership, this.partyId);
    const snapshot = await this.read();
    if (snapshot) {
      pauseSitting(snapshot.party, snapshot.record.id, on, Date.now());
      await store.parties.save(lease, snapshot.party, {});
      directory.announceNews(snapshot.record.id);
    }
    directory.announceNews(lease.id);
  }
}

async function takeOver(ownership: Ownership, id: string): Promise<Lease> {
  const seen = await ownership.current(id);
  if (!seen) throw new Error("The party has been deleted");
  return (await ownership.takeOver(seen)) ?? takeOver(ownership, id);
}
