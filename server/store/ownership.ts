import { StaleLease } from "./faults.ts";
import { prepared, type Prepared } from "./prepared.ts";
import type { Db } from "./tables.ts";

/** Proof of being the one room that may write a party or a match. */
export interface Lease {
  readonly id: string;
  readonly owner: number;
}

const noteVisit = prepared((db, id: string, owner: number, now: string) =>
  db
    .updateTable("parties")
    .set({ visited_at: now })
    .where("id", "=", id)
    .where("owner", "=", owner),
);

export class Ownership {
  private readonly db: Db;
  private readonly select: Prepared<[id: string], Lease>;
  private readonly update: Prepared<[id: string, owner: number, next: number], unknown>;

  constructor(db: Db, table: "parties" | "matches") {
    this.db = db;
    this.select = prepared((it, id) =>
      it.selectFrom(table).select(["id", "owner"]).where("id", "=", id),
    );
    this.update = prepared((it, id, owner, next) =>
      it.updateTable(table).set({ owner: next }).where("id", "=", id).where("owner", "=", owner),
    );
  }

  async current(id: string): Promise<Lease | undefined> {
    return (await this.select(this.db, id)).rows[0];
  }

  /** Makes every earlier lease stale. Of two callers that saw the same lease, one gets nothing. */
  async takeOver({ id, owner }: Lease): Promise<Lease | undefined> {
    const { numAffectedRows } = await this.update(this.db, id, owner, owner + 1);
    return numAffectedRows ? { id, owner: owner + 1 } : undefined;
  }
}

/** One transaction, which counts as a visit. It rejects if the lease is stale. */
export async function asPartyOwner(
  database: Db,
  lease: Lease,
  write: (db: Db) => Promise<void>,
): Promise<void> {
  await database.transaction().execute(async (db) => {
    const now = new Date().toISOString();
    const { numAffectedRows } = await noteVisit(db, lease.id, lease.owner, now);
    if (!numAffectedRows) throw new StaleLease(lease);
    await write(db);
  });
}
