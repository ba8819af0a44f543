import type { Kysely } from "kysely";
import type { Result } from "../../shared/games/contract.ts";
import {
  RECORD_FORMAT,
  type LogEntry,
  type MatchRecord,
  type MatchSetup,
} from "../../shared/match/record.ts";
import { Ownership, StaleClaim, type Claim } from "./ownership.ts";
import type { Tables } from "./tables.ts";

/** A match without its log. */
export interface StoredMatch {
  partyId: string;
  record: Omit<MatchRecord, "log">;
}

export class MatchStore {
  readonly ownership: Ownership;
  private readonly db: Kysely<Tables>;

  constructor(db: Kysely<Tables>) {
    this.db = db;
    this.ownership = new Ownership(db, "matches");
  }

  async find(id: string): Promise<StoredMatch | undefined> {
    const row = await this.db
      .selectFrom("matches")
      .selectAll()
      .where("id", "=", id)
      .executeTakeFirst();
    if (!row) return undefined;
    const record: StoredMatch["record"] = {
      format: RECORD_FORMAT,
      id,
      status: row.status,
      ...(JSON.parse(row.setup) as MatchSetup),
      startedAt: row.started_at,
      endedAt: row.ended_at ?? undefined,
      result: row.result === null ? undefined : (JSON.parse(row.result) as Result),
      next: row.next_id ?? undefined,
    };
    return { partyId: row.party_id, record };
  }

  async loadLog(id: string): Promise<LogEntry[]> {
    const query = this.db.selectFrom("log").select("entry").where("match_id", "=", id);
    const rows = await query.orderBy("number").execute();
    return rows.map((row) => JSON.parse(row.entry) as LogEntry);
  }

  /** Appends to the log. The entry that ends the match is stored together with its result. */
  async append(claim: Claim, number: number, entry: LogEntry, result?: Result): Promise<void> {
    if (!result) return appendEntry(this.db, claim, number, entry);
    return this.db.transaction().execute(async (db) => {
      await appendEntry(db, claim, number, entry);
      await closeMatch(db, claim.id, { status: "finished", result: JSON.stringify(result) });
    });
  }
}

export async function insertMatch(
  db: Kysely<Tables>,
  partyId: string,
  id: string,
  setup: MatchSetup,
): Promise<void> {
  await db
    .insertInto("matches")
    .values({
      id,
      party_id: partyId,
      status: "playing",
      setup: JSON.stringify(setup),
      started_at: new Date().toISOString(),
    })
    .execute();
}

/** False if the match was already over. */
export function abandonMatch(db: Kysely<Tables>, id: string, nextId?: string): Promise<boolean> {
  return closeMatch(db, id, { status: "abandoned", next_id: nextId ?? null });
}

async function closeMatch(
  db: Kysely<Tables>,
  id: string,
  ending: Partial<Pick<Tables["matches"], "status" | "result" | "next_id">>,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable("matches")
    .set({ ...ending, ended_at: new Date().toISOString() })
    .where("id", "=", id)
    .where("status", "=", "playing")
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

async function appendEntry(
  db: Kysely<Tables>,
  claim: Claim,
  number: number,
  entry: LogEntry,
): Promise<void> {
  const ifStillOurs = db
    .selectFrom("matches")
    .select((it) => ["id", it.val(number).as("number"), it.val(JSON.stringify(entry)).as("entry")])
    .where("id", "=", claim.id)
    .where("owner", "=", claim.owner)
    .where("status", "=", "playing");
  const { numInsertedOrUpdatedRows } = await db
    .insertInto("log")
    .columns(["match_id", "number", "entry"])
    .expression(ifStillOurs)
    .executeTakeFirstOrThrow();
  if (numInsertedOrUpdatedRows !== 1n) throw new StaleClaim(claim);
}
