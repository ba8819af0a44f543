import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runCommand, signalCommand } from "../support/command.ts";
import { temporaryFolder } from "../support/folders.ts";
import { createParty } from "../support/guests.ts";
import { useServer } from "../support/server.ts";
import {
  dump,
  fileIn,
  FIRST_DATABASE,
  folderWith,
  folderWithEveryTable,
} from "../support/stores.ts";
import { onFile, startOnce, succeed } from "../support/stores.ts";
import { assertWrongCall } from "../support/wrong-call.ts";

describe("game-night backup", () => {
  let shelf: string;
  let file: string;
  beforeEach(() => (file = join((shelf = temporaryFolder()), "Åsa's #1 100%?.sqlite")));
  const backUp = (DATA_DIR: string, to = file) => runCommand(["backup", to], { DATA_DIR });

  describe("of a server that is writing", () => {
    const server = useServer();

    it("holds one moment, disturbs no write, and can be served", async () => {
      const dataDir = await folderWithEveryTable(20_000);
      await server.restart({ dataDir, retentionDays: "0" });
      const ada = await createParty(server);
      await ada.lobby.do("add-snack", { description: "Crisps", cost: "3" });
      // Each adds a party and a match together, so a copy from two moments has unequal numbers.
      server.sql(`CREATE TRIGGER pair AFTER INSERT ON parties BEGIN
        INSERT INTO matches (id, party_id, status, setup, awaited_seats, started_at)
        VALUES (NEW.id, NEW.id, 'abandoned', '', '', ''); END`);
      await server.restart({ partiesPerMinute: "0" });

      let made = 0;
      const backup = { isRunning: true };
      const ending = backUp(dataDir).finally(() => (backup.isRunning = false));
      for (; backup.isRunning; made++) {
        const { body } = await server.post("api/parties", { name: "Bo", age: "30" });
        assert.equal(body.refusal, undefined);
      }
      assert.deepEqual([(await ending).exitCode, (await ending).stderr], [0, ""]);

      const { parties = [], matches = [] } = await dump(file);
      assert.ok(parties.length > 2 && parties.length < made + 2, `${parties.length} of ${made}`);
      assert.equal(matches.length, parties.length - 1);
      await server.restart({ dataDir: folderWith(file) });
      assert.equal((await ada.openLobby()).state.snacks[0]?.description, "Crisps");
    });
  });

  it("writes one private file with every row, and never writes over it", async () => {
    const dataDir = await folderWithEveryTable();
    await onFile(
      fileIn(dataDir),
      "UPDATE chat SET badge = 9007199254740993, text = 'a' || char(0) || 'b'",
    );
    assert.match(await succeed("backup", file, "--data-dir", dataDir), /^ +1,501 {2}log$/m);
    assert.equal(readdirSync(shelf).length, 1);
    assert.equal(statSync(file).mode & 0o777, 0o600);
    assert.deepEqual(await dump(file), await dump(fileIn(dataDir)));

    const before = readFileSync(file);
    assertWrongCall(await backUp(folderWith(FIRST_DATABASE)), /exists already/);
    assert.ok(readFileSync(file).equals(before));
  });

  it("leaves an older schema as it is, in the source and in the backup", async () => {
    const dataDir = folderWith(FIRST_DATABASE);
    await succeed("backup", file, "--data-dir", dataDir);
    assert.deepEqual(readdirSync(dataDir), ["game-night.sqlite"]);
    assert.ok(readFileSync(fileIn(dataDir)).equals(readFileSync(FIRST_DATABASE)));
    assert.deepEqual(await dump(file), await dump(fileIn(dataDir)));
  });

  it("refuses a source with no data, and a place where no file can be", async () => {
    const [missing, good] = [join(shelf, "missing"), folderWith(FIRST_DATABASE)];
    assertWrongCall(await backUp(missing), /missing" does not exist/);
    assertWrongCall(await backUp(await startOnce()), /no parties or clubs/);
    assertWrongCall(await backUp(good, join(missing, "b")), /Cannot write .*ENOENT/);
    assertWrongCall(
      await backUp(good, "postgres://ada:secret@127.0.0.1/a"),
      /^FILE is a URL[^@]*$/,
    );
    assert.deepEqual(readdirSync(shelf), []);
  });

  it("fails on a damaged source, and leaves no file", async () => {
    const dataDir = folderWith(FIRST_DATABASE);
    writeFileSync(fileIn(dataDir), readFileSync(FIRST_DATABASE).fill(7, 8192, 40_960));
    const { exitCode, stderr } = await backUp(dataDir);
    assert.match(stderr, /^The database is damaged .* No backup was written\.\n$/);
    assert.deepEqual([exitCode, readdirSync(shelf)], [1, []]);
  });

  it("leaves nothing when it is interrupted", async () => {
    const args = ["backup", file, "--data-dir", await folderWithEveryTable(100_000)];
    const ending = await signalCommand(args, "SIGINT", () => readdirSync(shelf).length > 0);
    assert.deepEqual([ending.exitCode, existsSync(file), readdirSync(shelf)], [130, false, []]);
  });
});
