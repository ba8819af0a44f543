import { join } from "node:path";
import { DATABASE_FILE } from "../../server/store/sqlite.ts";
import { openFile } from "../../server/store/sqlite-drivers.ts";
import { temporaryFolder } from "../support/folders.ts";
import { describeStore } from "../support/store-suite.ts";

describe("The store, on SQLite", () => {
  let dataDir = "";
  beforeEach(() => void (dataDir = temporaryFolder()));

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
