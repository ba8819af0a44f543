import assert from "node:assert/strict";
import { isStoreFailure } from "../../server/store/faults.ts";
import { Store } from "../../server/store/store.ts";
import { catalog } from "../support/catalog.ts";
import { temporaryFolder } from "../support/folders.ts";
import { usePostgres } from "../support/postgres.ts";
import { takeLease, describeStore, rollBy, storeRace } from "../support/store-suite.ts";
import { until } from "../support/until.ts";

describe("The store, on PostgreSQL", () => {
  const postgres = usePostgres();
  const place = () => ({ dataDir: temporaryFolder(), databaseUrl: postgres.url });

  describe("as on any database", () => {
    describeStore({ place, sql: (statement) => postgres.sql(statement) });
  });

  describe("with a write under way", () => {
    let store: Store;
    beforeEach(async () => (store = await Store.open(place(), catalog)));
    afterEach(() => store.close());

    /** Resolves while PostgreSQL dawdles over the table's next row, which has passed every check. */
    async function stall(table: string, write: () => Promise<void>) {
      await postgres.sql(`
        CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql
          AS 'BEGIN PERFORM pg_sleep(0.7); RETURN NEW; END';
        CREATE TRIGGER dawdle BEFORE INSERT ON ${table} FOR EACH ROW EXECUTE FUNCTION dawdle()`);
      const failure = write().catch((error: unknown) => error);
      const sleepers = "SELECT pid FROM pg_stat_activity WHERE wait_event = 'PgSleep'";
      await until(async () => (await postgres.sql(sleepers)).length > 0);
      return { failure };
    }

    it("makes a take-over wait for the entry, so that the new owner reads it", async () => {
      await storeRace(store);
      const owner = await takeLease(store.matches.ownership, "match-1");
      const { failure } = await stall("log", () => store.matches.append(owner, 0, rollBy(0)));
      await store.matches.ownership.takeOver(owner);
      const log = await store.matches.loadLog("match-1");
      assert.equal(await failure, undefined);
      assert.deepEqual(log, [rollBy(0)]);
    });

    it("reports a crash in mid-transaction as the store failing, and works again after it", async () => {
      const { owner } = await storeRace(store);
      const line = { number: 0, name: "Ada", badge: 0, text: "Hello" };
      const { failure } = await stall("chat", () => store.parties.addChatLine(owner, line));
      await postgres.stop();
      assert.ok(isStoreFailure(await failure));
      await assert.rejects(store.check(), isStoreFailure);
      await postgres.start();
      await store.check();
      assert.equal((await store.parties.loadChat("party")).count, 0);
    });
  });
});
