import type { Selectable, Updateable } from "kysely";
import type { KeptGame } from "../../../shared/club/view.ts";
import type { Tables, Db } from "../tables.ts";
import { People } from "./people.ts";

/** A club as it was just read, with the way to the rest of it. In a transaction, `db` is that. */
export class Club {
  readonly db: Db;
  readonly row: Selectable<Tables["clubs"]>;
  readonly people: People;

  private constructor(db: Db, row: Club["row"], people: People) {
    this.db = db;
    this.row = row;
    this.people = people;
  }

  static async read(db: Db, id: string): Promise<Club | undefined> {
    const row = await db.selectFrom("clubs").selectAll().where("id", "=", id).executeTakeFirst();
    return row && new Club(db, row, await People.read(db, id));
  }

  /** Other writers wait until the transaction ends, so games are numbered in the order of their commits. */
  static async lock(db: Db, id: string): Promise<Club | undefined> {
    const visit = { visited_at: new Date().toISOString() };
    await db.updateTable("clubs").set(visit).where("id", "=", id).execute();
    return Club.read(db, id);
  }

  get id(): string {
    return this.row.id;
  }

  get seasonEnds(): string[] {
    return JSON.parse(this.row.season_ends) as string[];
  }

  get tableTops(): KeptGame[] {
    return JSON.parse(this.row.table_tops) as KeptGame[];
  }

  /** Whoever has been erased goes by a question mark, in any language. */
  nameAt(seat: { person_id: number | null; name: string | null } | undefined): string {
    return this.people.find(seat?.person_id)?.name ?? seat?.name ?? "?";
  }

  async change(changes: Updateable<Tables["clubs"]>): Promise<undefined> {
    await this.db.updateTable("clubs").set(changes).where("id", "=", this.id).execute();
    Object.assign(this.row, changes);
  }

  /** Has the tables and ratings worked out again from the first game. */
  voidLedger(): Promise<undefined> {
    return this.change({ edition: this.row.edition + 1 });
  }

  async delete(): Promise<undefined> {
    await this.db.deleteFrom("clubs").where("id", "=", this.id).execute();
  }
}
