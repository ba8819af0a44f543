import type { CreateTableBuilder, Kysely, Migration } from "kysely";

/** A question mark allows null. */
type Columns = Record<string, `${"text" | "integer" | "double precision"}${"" | "?"}`>;

export const clubTables: Migration = {
  async up({ schema }: Kysely<unknown>): Promise<void> {
    function table(
      name: string,
      key: string[],
      columns: Columns,
    ): CreateTableBuilder<string, string> {
      let built: CreateTableBuilder<string, string> = schema.createTable(name);
      for (const [column, written] of Object.entries(columns)) {
        const type = written.replace("?", "") as "text";
        built = built.addColumn(column, type, (it) => (written === type ? it.notNull() : it));
      }
      return built.addPrimaryKeyConstraint(`${name}_key`, key);
    }
    const ofClub = (name: string, key: string[], columns: Columns): ReturnType<typeof table> =>
      table(name, ["club_id", ...key], { club_id: "text", ...columns }).addForeignKeyConstraint(
        `${name}_club`,
        ["club_id"],
        "clubs",
        ["id"],
        (it) => it.onDelete("cascade"),
      );
    const index = (name: string, columns: string[]): Promise<void> =>
      schema
        .createIndex(`${name}_by_${columns.at(-1)}`)
        .on(name)
        .columns(columns)
        .execute();

    await table("clubs", ["id"], {
      id: "text",
      name: "text",
      organiser_id: "integer",
      party_id: "text",
      visited_at: "text",
      last_game: "integer",
      edition: "integer",
      season_ends: "text",
      currency: "text",
      table_tops: "text",
    }).execute();
    await ofClub("club_people", ["id"], {
      id: "integer",
      name: "text",
      badge: "integer",
      face: "text",
      age: "integer?",
      age_at: "text?",
      status: "text",
      merged_into: "integer?",
    }).execute();
    await ofClub("club_tokens", ["hash"], {
      hash: "text",
      person_id: "integer?",
      claimed_name: "text?",
      made_at: "text",
    }).execute();
    await index("club_tokens", ["club_id", "person_id"]);
    await ofClub("club_guests", ["party_id", "member_id"], {
      party_id: "text",
      member_id: "integer",
      person_id: "integer",
      is_newcomer: "integer",
    })
      .addForeignKeyConstraint("club_guests_party", ["party_id"], "parties", ["id"], (it) =>
        it.onDelete("cascade"),
      )
      .execute();
    await index("club_guests", ["party_id"]);
    await ofClub("club_games", ["id"], {
      id: "text",
      number: "integer",
      night_id: "text",
      party_id: "text",
      theme: "text",
      kind: "text",
      game_id: "text",
      mode: "text?",
      title: "text?",
      weight: "integer",
      played_at: "text",
      present_ids: "text",
      stale: "integer",
      claims: "text?",
    }).execute();
    await index("club_games", ["club_id", "number"]);
    await index("club_games", ["club_id", "night_id"]);
    await index("club_games", ["club_id", "party_id"]);
    await index("club_games", ["club_id", "stale"]);
    await ofClub("club_results", ["sitting_id", "seat"], {
      sitting_id: "text",
      seat: "integer",
      person_id: "integer?",
      name: "text?",
      place: "integer",
      is_winner: "integer",
      points: "integer",
    }).execute();
    await ofClub("club_works", ["sitting_id", "rank"], {
      sitting_id: "text",
      rank: "integer",
      maker_ids: "text",
      document: "text",
    }).execute();
    await ofClub("club_bests", ["feat", "person_id"], {
      feat: "text",
      person_id: "integer",
      merit: "double precision",
      sitting_id: "text",
      broke_record: "integer",
      document: "text",
    }).execute();
    await index("club_bests", ["club_id", "feat", "merit"]);
    await ofClub("club_replays", ["sitting_id"], { sitting_id: "text", record: "text" }).execute();
    await ofClub("club_ledgers", [], { document: "text" }).execute();
    await ofClub("club_prompts", ["party_id", "number"], {
      party_id: "text",
      number: "integer",
      game_id: "text",
      key: "text",
      text: "text",
      person_id: "integer",
      made_at: "text",
    }).execute();
    await ofClub("club_debts", ["party_id", "from_id", "to_id"], {
      party_id: "text",
      from_id: "integer",
      to_id: "integer",
      currency: "text",
      pennies: "integer",
      settled: "integer",
    }).execute();
  },
};
