import type { ClubUpdate } from "../../shared/club/update.ts";
import type { Catalog } from "../../shared/kit/contract.ts";
import { makeCode } from "../../shared/party/code.ts";
import { documentOf, matchUnderWay, type Party } from "../../shared/party/party.ts";
import type { ChatLine } from "../../shared/party/schema.ts";
import type { Sitting } from "../../shared/party/sittings.ts";
import { refuse, type Refused } from "../../shared/refusal.ts";
import type { ListedMatch } from "../../shared/wire/protocol.ts";
import { Ring, RING_SIZE } from "../../shared/wire/ring.ts";
import { random } from "../random.ts";
import { followParty } from "./clubs/follow-party.ts";
import { readIfWhole, readParty, readSitting } from "./documents.ts";
import { StaleLease, blamingParty } from "./faults.ts";
import { abandonMatch, insertMatch, type NewMatch } from "./matches.ts";
import { asPartyOwner, Ownership, type Lease } from "./ownership.ts";
import { prepared, type Prepared } from "./prepared.ts";
import type { Db } from "./tables.ts";

/** With nine codes in ten taken, so many tries all fail once in 38,000 times. */
const CODE_TRIES = 100;

/** What a change to a party does to its matches. A reset has both. */
export interface MatchChanges {
  abandonedId?: string;
  opened?: NewMatch;
}

/** `receipt` names the request that added it, and is never shown. */
export type StoredLine = ChatLine & { receipt: string | null };

const selectBy = (key: "id" | "code"): Prepared<[string], { id: string; document: string }> =>
  prepared((db, value: string) =>
    db.selectFrom("parties").select(["id", "document"]).where(key, "=", value),
  );
const SELECT_BY = { id: selectBy("id"), code: selectBy("code") };

const updateParty = prepared((db, id: string, code: string, onShow: number, document: string) =>
  db.updateTable("parties").set({ code, is_on_show: onShow, document }).where("id", "=", id),
);

export class PartyStore {
  readonly ownership: Ownership;
  private readonly db: Db;
  private readonly catalog: Catalog;

  constructor(db: Db, catalog: Catalog) {
    this.catalog = catalog;
    this.db = db;
    this.ownership = new Ownership(db, "parties");
  }

  /** False if another party has its code or its id. */
  insert(party: Party): Promise<boolean> {
    return insertParty(this.db, party);
  }

  async find(key: "id" | "code", value: string): Promise<Party | undefined> {
    const [row] = (await SELECT_BY[key](this.db, value)).rows;
    return row && blamingParty(row.id, () => readParty(row.document, this.catalog));
  }

  /** One that no party has just now: the wanted one, if it is free. */
  async findFreeCode(wanted = makeCode(random)): Promise<string | Refused> {
    for (let tries = 0, code = wanted; tries < CODE_TRIES; tries++, code = makeCode(random)) {
      if ((await SELECT_BY.code(this.db, code)).rows.length === 0) return code;
    }
    return refuse({ code: "server-full" });
  }

  async findSitting(party: Party, id: string): Promise<Sitting | undefined> {
    const latest = party.sittings.find((sitting) => sitting.id === id);
    if (latest) return latest;
    const query = this.db.selectFrom("sittings").select("document").where("id", "=", id);
    const row = await query.executeTakeFirst();
    return row && readIfWhole(() => readSitting(row.document));
  }

  /** The latest so many of those that have left its document, oldest first. */
  async loadSittings({ id, earlierSittings }: Party, limit: number): Promise<Sitting[]> {
    const rows = await this.db
      .selectFrom("sittings")
      .select("document")
      .where("party_id", "=", id)
      .where("number", ">=", earlierSittings - limit)
      .where("number", "<", earlierSittings)
      .orderBy("number")
      .execute();
    return rows.flatMap(({ document }) => readIfWhole(() => readSitting(document)) ?? []);
  }

  /** Writes a party, its earlier sittings and the changes to its matches and club together, or not at all. */
  async save(
    lease: Lease,
    party: Party,
    { abandonedId, opened, club }: MatchChanges & { club?: ClubUpdate },
    earlier: readonly Sitting[] = [],
  ): Promise<void> {
    await asPartyOwner(this.db, lease, async (db) => {
      await updateParty(db, party.id, party.code, Number(isOnShow(party)), documentOf(party));
      for (const [at, sitting] of earlier.entries()) {
        const number = party.earlierSittings - earlier.length + at;
        const row = { id: sitting.id, document: JSON.stringify(sitting) };
        await db
          .insertInto("sittings")
          .values({ party_id: party.id, number, ...row })
          // An earlier write may have gone through although it seemed to fail.
          .onConflict((conflict) => conflict.columns(["party_id", "number"]).doUpdateSet(row))
          .execute();
      }
      if (club) await followParty(db, club);
      if (opened) await insertMatch(db, party.id, opened);
      if (abandonedId !== undefined && !(await abandonMatch(db, abandonedId, opened?.id))) {
        throw new StaleLease(lease);
      }
    });
  }

  /** The running matches of listed parties, the latest visited first. */
  async listMatches(limit: number): Promise<ListedMatch[]> {
    const rows = await this.db
      .selectFrom("parties")
      .select("document")
      .where("is_on_show", "=", 1)
      .orderBy("visited_at", "desc")
      .limit(limit)
      .execute();
    return rows.flatMap(({ document }) => {
      const party = readIfWhole(() => readParty(document, this.catalog));
      const match = party && matchUnderWay(party);
      if (!match) return [];
      const { id, gameId: game, players, mode } = match;
      return { id, game, players: players.length, ...(mode && { mode }) };
    });
  }

  async noteVisit(lease: Lease): Promise<void> {
    await asPartyOwner(this.db, lease, () => Promise.resolve());
  }

  async unvisitedSince(moment: Date): Promise<Lease[]> {
    const query = this.db.selectFrom("parties").select(["id", "owner"]);
    return query.where("visited_at", "<", moment.toISOString()).execute();
  }

  /** With its chat, prompts and sittings, its matches and their logs. False if the lease is stale. */
  async delete({ id, owner }: Lease): Promise<boolean> {
    const query = this.db.deleteFrom("parties").where("id", "=", id).where("owner", "=", owner);
    return (await query.executeTakeFirstOrThrow()).numDeletedRows > 0;
  }

  async loadChat(partyId: string): Promise<Ring<StoredLine>> {
    const newestFirst = await this.db
      .selectFrom("chat")
      .select(["number", "name", "badge", "text", "receipt"])
      .where("party_id", "=", partyId)
      .orderBy("number", "desc")
      .limit(RING_SIZE)
      .execute();
    return new Ring(newestFirst.toReversed(), (newestFirst[0]?.number ?? -1) + 1);
  }

  /** Keeps only the lines that anybody can still see. */
  async addChatLine(lease: Lease, line: StoredLine): Promise<void> {
    await asPartyOwner(this.db, lease, async (db) => {
      const { numInsertedOrUpdatedRows } = await db
        .insertInto("chat")
        .values({ party_id: lease.id, ...line })
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow();
      if (numInsertedOrUpdatedRows !== 1n) throw new StaleLease(lease);
      await db
        .deleteFrom("chat")
        .where("party_id", "=", lease.id)
        .where("number", "<=", line.number - RING_SIZE)
        .execute();
    });
  }
}

export async function insertParty(db: Db, party: Party): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto("parties")
    .values({
      id: party.id,
      code: party.code,
      is_on_show: Number(isOnShow(party)),
      visited_at: new Date().toISOString(),
      document: documentOf(party),
    })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return numInsertedOrUpdatedRows === 1n;
}

function isOnShow(party: Party): boolean {
  return party.isListed && matchUnderWay(party) !== undefined;
}
