import assert from "node:assert/strict";
import { cpSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { StartError } from "../../server/settings.ts";
import { DATABASE_FILE } from "../../server/store/sqlite.ts";
import { temporaryFolder } from "../support/folders.ts";
import { createParty, startRace } from "../support/guests.ts";
import { useServer } from "../support/server.ts";

const PAGE = 4096;
const JOURNAL = `${DATABASE_FILE}-wal`;
const NAMED = /^The database is damaged \(.+\)\. .*backup.*"Damage" in docs\/hosting\.md\.$/;

type Harm = (bytes: Buffer) => Buffer;

const TO_FILE: Record<string, Harm> = {
  "cut in half": (bytes) => bytes.subarray(0, bytes.length / 2),
  "cut to nothing": (bytes) => bytes.subarray(0, 0),
  "no database at all": () => Buffer.from("Shopping list\n".repeat(100)),
  "overwritten in the name of a column": (bytes) => {
    const at = bytes.lastIndexOf("checked_at");
    return bytes.fill(0xff, at, at + 1);
  },
  "overwritten in a page that no start reads": (bytes) => bytes.fill(0xff, bytes.length - PAGE),
};
const TO_JOURNAL = {
  "at its start": (bytes) => bytes.fill(0, 0, 100),
  "in its middle": (bytes) => bytes.fill(0xff, 3 * PAGE, 4 * PAGE),
} satisfies Record<string, Harm>;

function harm(path: string, how: Harm): void {
  writeFileSync(path, how(readFileSync(path)));
}

describe("A damaged database", () => {
  const server = useServer();
  let dataDir = "";
  beforeEach(() => server.restart({ dataDir: (dataDir = temporaryFolder()) }));

  /** As a crash or a stop would leave it, and out of reach of what this process has cached. */
  function copyFolder(): string {
    const copy = temporaryFolder();
    cpSync(dataDir, copy, { recursive: true });
    return copy;
  }

  async function assertRefusedUntouched(folder: string) {
    const read = () => [DATABASE_FILE, JOURNAL].map((name) => readFileSync(join(folder, name)));
    const before = read();
    await assert.rejects(server.restart({ dataDir: folder }), (error) => {
      assert.ok(error instanceof StartError);
      assert.match(error.message, NAMED);
      return error.message.includes(folder);
    });
    assert.deepEqual(read(), before);
  }

  for (const [name, how] of Object.entries(TO_FILE)) {
    it(`is named at the start, and left as it is: ${name}`, async () => {
      await startRace(server);
      await server.stop();
      const folder = copyFolder();
      writeFileSync(join(folder, JOURNAL), "");
      harm(join(folder, DATABASE_FILE), how);
      await assertRefusedUntouched(folder);
    });
  }

  for (const [name, how] of Object.entries(TO_JOURNAL)) {
    it(`is named at the start, and left as it is: a journal overwritten ${name}`, async () => {
      await startRace(server);
      const folder = copyFolder();
      harm(join(folder, JOURNAL), how);
      await assertRefusedUntouched(folder);
    });
  }

  it("is not what a crash or a power cut leaves, nor a lock file full of rubbish", async () => {
    const { ada } = await startRace(server);
    await ada.lobby.do("say", { text: "Torn" });
    const [crashed, cut] = [copyFolder(), copyFolder()];
    harm(join(crashed, JOURNAL), (bytes) => bytes.fill(0xff, bytes.length - 100));
    writeFileSync(join(crashed, "game-night.lock"), "Shopping list\n".repeat(100));
    await server.restart({ dataDir: crashed });
    await (await ada.openLobby()).do("say", { text: "Still here" });

    harm(join(cut, JOURNAL), TO_JOURNAL["in its middle"]);
    utimesSync(join(cut, JOURNAL), 0, 0);
    await server.restart({ dataDir: cut });
    await createParty(server);
  });

  it("is named once when a query meets it later, refuses plainly, and is written no more", async () => {
    const { ada, tabs, matchId } = await startRace(server);
    await tabs[0].roll(0);
    const [{ rootpage = 0 } = {}] = server.sql<{ rootpage?: number }>(
      "SELECT rootpage FROM sqlite_master WHERE name = 'chat'",
    );
    server.sql("PRAGMA wal_checkpoint(TRUNCATE)");
    const path = join(dataDir, DATABASE_FILE);
    harm(path, (bytes) => bytes.fill(0xff, (rootpage - 1) * PAGE, rootpage * PAGE));
    // Another connection's write makes the server's read its pages afresh.
    server.sql("UPDATE parties SET visited_at = visited_at || ' '");
    assert.equal((await server.get("healthz")).status, 200, "its own probe misses that page");

    const damaged = { code: "damaged-store" };
    assert.deepEqual(await ada.lobby.ask("say", { text: "Hello" }), damaged);
    const before = [readFileSync(path), readFileSync(join(dataDir, JOURNAL))];
    const health = await server.get("healthz");
    assert.deepEqual([health.status, health.body], [503, { status: "store-damaged" }]);
    assert.deepEqual(await tabs[1].roll(1), damaged);
    for (const { status, body } of [
      await server.post("api/parties", { name: "Zed", age: 30 }),
      await server.post(`api/parties/${ada.membership.code}/members`, { name: "Cy", age: 30 }),
      await server.post(`api/matches/${matchId}/connections`),
    ]) {
      assert.deepEqual([status, body.refusal], [503, damaged]);
    }
    await server.stop();
    assert.deepEqual([readFileSync(path), readFileSync(join(dataDir, JOURNAL))], before);
    const told = server.takeErrors().map((line) => (JSON.parse(line) as { msg: string }).msg);
    assert.equal(told.filter((line) => NAMED.test(line)).length, 1);
  });
});
