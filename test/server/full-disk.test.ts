import assert from "node:assert/strict";
import { sql } from "kysely";
import type { Store } from "../../server/store/store.ts";
import { createParty } from "../support/guests.ts";
import { useServer } from "../support/server.ts";

describe("When the disk is full", () => {
  const server = useServer({ tempo: 5 });

  it("what does not fit is refused whole, and is taken once there is room", async () => {
    const ada = await createParty(server);
    const { store } = Reflect.get(ada.lobby.serverRoom!, "services") as { store: Store };
    // The cap is per connection, and SQLite fails at it as it does on a full disk.
    const capPages = (pages: number) =>
      sql.raw(`PRAGMA max_page_count = ${pages}`).execute(store["db"]);
    const line = { text: "👩‍👩‍👧‍👦".repeat(300) };

    await capPages(1);
    const before = server.stored();
    assert.deepEqual(await ada.lobby.ask("say", line), { code: "not-saved" });
    assert.deepEqual(server.stored(), before);
    assert.match(server.takeErrors().join(), /SQLITE_FULL/);

    await capPages(1_000_000);
    await ada.lobby.do("say", line);
    assert.equal(server.sql("SELECT * FROM chat").length, 1);
  });
});
