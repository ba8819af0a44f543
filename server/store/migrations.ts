import { Migrator, type Kysely, type Migration, type MigrationResultSet } from "kysely";
import { clubTables } from "./clubs/migration.ts";
import { scoresByPerson } from "./scores-by-person.ts";
import { sittingsInRows } from "./sittings-in-rows.ts";
import type { Tables } from "./tables.ts";

/** Run in the order of their names. One that has been released is never edited. */
const MIGRATIONS: Record<string, Migration> = {
  "001-parties-and-matches": {
    async up({ schema }: Kysely<unknown>): Promise<void> {
      await schema
        .createTable("parties")
        .addColumn("id", "text", (column) => column.primaryKey())
        .addColumn("code", "text", (column) => column.notNull().unique())
        .addColumn("owner", "integer", (column) => column.notNull().defaultTo(0))
        .addColumn("visited_at", "text", (column) => column.notNull())
        .addColumn("document", "text", (column) => column.notNull())
        .execute();
      await schema.createIndex("parties_by_visit").on("parties").column("visited_at").execute();
      await schema
        .createTable("chat")
        .addColumn("party_id", "text", (column) =>
          column.notNull().references("parties.id").onDelete("cascade"),
        )
        .addColumn("number", "integer", (column) => column.notNull())
        .addColumn("name", "text", (column) => column.notNull())
        .addColumn("badge", "integer", (column) => column.notNull())
        .addColumn("text", "text", (column) => column.notNull())
        .addPrimaryKeyConstraint("chat_key", ["party_id", "number"])
        .execute();
      await schema
        .createTable("matches")
        .addColumn("id", "text", (column) => column.primaryKey())
        .addColumn("party_id", "text", (column) =>
          column.notNull().references("parties.id").onDelete("cascade"),
        )
        .addColumn("owner", "integer", (column) => column.notNull().defaultTo(0))
        .addColumn("status", "text", (column) => column.notNull())
        .addColumn("setup", "text", (column) => column.notNull())
        .addColumn("awaited_seats", "text", (column) => column.notNull())
        .addColumn("started_at", "text", (column) => column.notNull())
        .addColumn("ended_at", "text")
        .addColumn("result", "text")
        .addColumn("next_id", "text")
        .execute();
      await schema.createIndex("matches_by_party").on("matches").column("party_id").execute();
      await schema
        .createTable("log")
        .addColumn("match_id", "text", (column) =>
          column.notNull().references("matches.id").onDelete("cascade"),
        )
        .addColumn("number", "integer", (column) => column.notNull())
        .addColumn("entry", "text", (column) => column.notNull())
        .addPrimaryKeyConstraint("log_key", ["match_id", "number"])
        .execute();
      await schema
        .createTable("health")
        .addColumn("id", "integer", (column) => column.primaryKey())
        .addColumn("checked_at", "text", (column) => column.notNull())
        .execute();
    },
  },
  "002-screens-and-the-public-list": {
    async up(db: Kysely<Tables>): Promise<void> {
      await db.schema
        .alterTable("parties")
        .addColumn("is_on_show", "integer", (column) => column.notNull().defaultTo(0))
        .execute();
      await db.schema.createIndex("parties_on_show").on("parties").column("is_on_show").execute();
      const added = { isListed: false, screens: [], isCodeHidden: false };
      for (const row of await db.selectFrom("parties").select(["id", "document"]).execute()) {
        const document = JSON.stringify({ ...added, ...(JSON.parse(row.document) as object) });
        await db.updateTable("parties").set({ document }).where("id", "=", row.id).execute();
      }
    },
  },
  "003-scores-by-person": scoresByPerson,
  "004-sittings-in-rows": sittingsInRows,
  "005-record-formats": {
    async up({ schema }: Kysely<unknown>): Promise<void> {
      await schema
        .alterTable("matches")
        .addColumn("format", "integer", (column) => column.notNull().defaultTo(1))
        .execute();
    },
  },
  "006-prompts": {
    async up({ schema }: Kysely<unknown>): Promise<void> {
      await schema
        .createTable("prompts")
        .addColumn("party_id", "text", (column) =>
          column.notNull().references("parties.id").onDelete("cascade"),
        )
        .addColumn("number", "integer", (column) => column.notNull())
        .addColumn("game_id", "text", (column) => column.notNull())
        .addColumn("key", "text", (column) => column.notNull())
        .addColumn("text", "text", (column) => column.notNull())
        .addColumn("member_id", "integer", (column) => column.notNull())
        .addColumn("is_from_pack", "integer", (column) => column.notNull())
        .addPrimaryKeyConstraint("prompts_key", ["party_id", "number"])
        .execute();
      await schema
        .createTable("dealt_prompts")
        .addColumn("party_id", "text", (column) =>
          column.notNull().references("parties.id").onDelete("cascade"),
        )
        .addColumn("game_id", "text", (column) => column.notNull())
        .addColumn("key", "text", (column) => column.notNull())
        .addColumn("turn", "integer", (column) => column.notNull())
        .addPrimaryKeyConstraint("dealt_prompts_key", ["party_id", "game_id", "key"])
        .execute();
    },
  },
  "007-clubs": clubTables,
  "008-faulty-matches": {
    async up({ schema }: Kysely<unknown>): Promise<void> {
      await schema
        .alterTable("matches")
        .addColumn("is_faulty", "integer", (column) => column.notNull().defaultTo(0))
        .execute();
    },
  },
};

export function isKnownMigration(name: string): boolean {
  return Object.hasOwn(MIGRATIONS, name);
}

const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };

export async function migrate(db: Kysely<Tables>): Promise<void> {
  throwIfFailed(await new Migrator({ db, provider }).migrateToLatest());
}

/** As part of a transaction that the caller has begun. It goes to the latest, unless told where to stop. */
export async function migrateWithin(db: Kysely<Tables>, last?: string): Promise<void> {
  const migrator = new Migrator({ db, provider, disableTransactions: true });
  throwIfFailed(await (last ? migrator.migrateTo(last) : migrator.migrateToLatest()));
}

function throwIfFailed({ error }: MigrationResultSet): void {
  if (error === undefined) return;
  throw error instanceof Error ? error : new Error("A migration failed", { cause: error });
}
