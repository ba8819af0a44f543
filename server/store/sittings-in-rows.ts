/** A migration. All but the latest of a party's sittings move from its document to rows. */
import type { Kysely, Migration } from "kysely";
import { readIfWhole } from "./documents.ts";
import type { Tables } from "./tables.ts";

export const sittingsInRows: Migration = {
  async up(db: Kysely<Tables>): Promise<void> {
    await db.schema
      .createTable("sittings")
      .addColumn("party_id", "text", (column) =>
        column.notNull().references("parties.id").onDelete("cascade"),
      )
      .addColumn("number", "integer", (column) => column.notNull())
      .addColumn("id", "text", (column) => column.notNull())
      .addColumn("document", "text", (column) => column.notNull())
      .addPrimaryKeyConstraint("sittings_key", ["party_id", "number"])
      .execute();
    await db.schema.createIndex("sittings_by_id").on("sittings").column("id").execute();

    for (const { id } of await db.selectFrom("parties").select("id").execute()) {
      const query = db.selectFrom("parties").select("document").where("id", "=", id);
      const stored = await query.executeTakeFirstOrThrow();
      // A document that is damaged stays as it is.
      const { document, rows = [] } = readIfWhole(() => split(id, stored.document)) ?? {};
      for (const row of rows) await db.insertInto("sittings").values(row).execute();
      if (document)
        await db.updateTable("parties").set({ document }).where("id", "=", id).execute();
    }
  },
};

function split(partyId: string, stored: string): { document: string; rows: Tables["sittings"][] } {
  const party = JSON.parse(stored) as { sittings: { id: unknown }[] };
  const rows = party.sittings.splice(0, party.sittings.length - 1).map((sitting, number) => {
    return { party_id: partyId, number, id: String(sitting.id), document: JSON.stringify(sitting) };
  });
  return { document: JSON.stringify({ ...party, earlierSittings: rows.length }), rows };
}
