import type { Kysely } from "kysely";
import { StaleLease } from "./faults.ts";
import type { Tables } from "./tables.ts";

/** Proof of being the one room that may write a party or a match. */
export interface Lease {
  readonly id: string;
  readonly owner: number;
}

export class Ownership {
  private readonly db: Kysely<Tables>;
  private readonly table: "parties" | "matches";

  constructor(db: Kysely<Tables>, table: "parties" | "matches") {
    this.db = db;
    this.table = table;
  }

  async current(id: string): Promise<Lease | undefined> {
    const query = this.db.selectFrom(this.table).select(["id", "owner"]).where("id", "=", id);
    return query.executeTakeFirst();
  }

  /** Makes every earlier lease stale. Of two callers that saw the same lease, one gets nothing. */
  async takeOver({ id, owner }: Lease): Promise<Lease | undefined> {
    const { numUpdatedRows } = await this.db
      .updateTable(this.table)
      .set({ owner: owner + 1 })
      .where("id", "=", id)
      .where("owner", "=", owner)
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0 ? { id, owner: owner + 1 } : undefined;
  }
}

/** One transaction, which counts as a visit. It rejects if the lease is stale. */
export async function asPartyOwner(
  database: Kysely<Tables>,
  lease: Lease,
  write: (db: Kysely<Tables>) => Promise<void>,
): Promise<void> {
  await database.transaction().execute(async (db) => {
    const { numUpdatedRows } = await db
      .updateTable("parties")
      .set({ visited_at: new Date().toISOString() })
      .where("id", "=", lease.id)
      .where("owner", "=", lease.owner)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) throw new StaleLease(lease);
    await write(db);
  });
}
