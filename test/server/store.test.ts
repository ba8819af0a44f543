import assert from "node:assert/strict";
import { join } from "node:path";
import { CompiledQuery } from "kysely";
import { connectInMemory, DATABASE_FILE } from "../../server/store/sqlite.ts";
import { openFile } from "../../server/store/sqlite-drivers.ts";
import { temporaryFolder } from "../support/folders.ts";
import { describeStore } from "../support/store-suite.ts";

describe("The store, on SQLite", () => {
  let dataDir = "";
  beforeEach(() => void (dataDir = temporaryFolder()));

  it("keeps a query out of another's transaction, and refuses one once closed", async () => {
    const db = connectInMemory("");
    const run = (sql: string, on = db) => on.executeQuery(CompiledQuery.raw(sql));
    await run("CREATE TABLE notes (text)");
    const transaction = await db.startTransaction().execute();
    await run("INSERT INTO notes VALUES ('undone')", transaction);
    const outside = run("INSERT INTO notes VALUES ('kept')");
    await transaction.rollback().execute();
    await outside;
    assert.deepEqual((await run("SELECT text FROM notes")).rows, [{ text: "kept" }]);
    await db.destroy();
    await assert.rejects(run("SELECT text FROM notes"));
  });

  describeStore({
    place: () => ({ dataDir, databaseUrl: undefined }),
    async sql(statement) {
      const file = openFile(join(dataDir, DATABASE_FILE));
      try {
        if (statement.startsWith("SELECT")) return file.prepare(statement).all([]) as object[];
        file.exec(statement);
        return [];
      } finally {
        file.close();
      }
    },
  });
});
