import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Debt } from "../../shared/club/view.ts";
import { deleteParty, foundClub, playTableTop } from "../support/clubs.ts";
import { runCommand, serveCommand, signalCommand, type Ending } from "../support/command.ts";
import { temporaryFolder } from "../support/folders.ts";
import { createParty, playOut, startRace } from "../support/guests.ts";
import { openLive, startAtQuidditch } from "../support/live.ts";
import { usePostgres } from "../support/postgres.ts";
import { useServer } from "../support/server.ts";
import {
  dump,
  fileIn,
  FIRST_DATABASE,
  folderWith,
  folderWithEveryTable,
} from "../support/stores.ts";
import { onFile, startOnce, succeed, tablesIn } from "../support/stores.ts";
import { until } from "../support/until.ts";
import { assertWrongCall } from "../support/wrong-call.ts";

const copy = (from: string, to: string) => runCommand(["copy", from, to]);
const newPath = () => join(temporaryFolder(), "new");

function assertFailed({ exitCode, stdout, stderr }: Ending, cause: RegExp): void {
  assert.match(stderr, /^.+ Nothing was copied\.\n$/);
  assert.match(stderr, cause);
  assert.deepEqual({ exitCode, stdout }, { exitCode: 1, stdout: "" });
}

describe("game-night copy", () => {
  const postgres = usePostgres();
  const tablesInPostgres = () =>
    postgres.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'");

  describe("between servers", () => {
    const server = useServer();

    it("lets seats, a club and running matches go on, on PostgreSQL and back on SQLite", async () => {
      const [first, last] = [temporaryFolder(), newPath()];
      await server.restart({ dataDir: first });
      const { guests, members } = await foundClub(server, "Bo");
      await playTableTop(guests[0], guests[1]);
      await guests[0].lobby.do("add-snack", { description: "Crisps", cost: "9" });
      await deleteParty(guests[0]);
      const readClub = async () => [
        await members[1].table(),
        await members[1].read<Debt[]>("/debts"),
      ];
      const club = await readClub();
      assert.deepEqual(
        club.map(({ length }) => length),
        [2, 1],
      );

      const { ada, bo, tabs, matchId: finishedId } = await startRace(server);
      await playOut(tabs);
      await until(() => ada.lobby.state.isDecided);
      await bo.lobby.do("say", { text: "Hej då 👩🏽‍🚀 \\ '" });
      await bo.lobby.do("add-prompt", { gameId: "lost-property", text: "A smörgåsbord" });
      await ada.lobby.do("start");
      const racing = [await ada.openMatch(), await bo.openMatch()] as const;
      await racing[0].catchUp();
      const due = racing[0].state.seats.findIndex(({ isDue }) => isDue);
      assert.equal(await racing[due]!.roll(due), undefined);
      await racing[0].catchUp();
      const [view, record] = [racing[0].state.view, await server.record(finishedId)];

      const cy = await createParty(server, "Cy");
      await cy.lobby.do("add-bot");
      await startAtQuidditch(cy, { lastLevel: "2" });
      let flying = (await openLive(server, cy.matchId, cy)).sit();
      await until(() => flying.view.tick > 0);

      async function assertAllIsThere(): Promise<void> {
        assert.deepEqual(await readClub(), club);
        for (const guest of [ada, bo]) await guest.openLobby();
        assert.equal(ada.lobby.state.chat.at(-1)?.text, "Hej då 👩🏽‍🚀 \\ '");
        const own = await bo.lobby.room.request<object, { prompts: string[] }>("list-prompts", {
          gameId: "lost-property",
        });
        assert.deepEqual(own.prompts, ["A smörgåsbord"]);
        assert.deepEqual(await server.record(finishedId), record);
        assert.deepEqual((await ada.openMatch()).state.view, view);
        const { tick } = flying.view;
        flying = await openLive(server, cy.matchId, cy);
        assert.ok(flying.view.tick >= tick && flying.state.status === "playing");
      }

      await server.stop();
      await succeed("copy", first, postgres.url);
      await server.restart({ dataDir: temporaryFolder(), databaseUrl: postgres.url });
      await assertAllIsThere();

      await server.stop();
      await succeed("copy", postgres.url, last);
      await server.restart({ dataDir: last, databaseUrl: "", tempo: 20 });
      await assertAllIsThere();
      flying.sit();
      await playOut([await ada.openMatch(), await bo.openMatch()]);
      await until(() => flying.state.status === "finished");
      for (const id of [finishedId, ada.matchId, cy.matchId])
        await succeed("verify", `${server.url}api/matches/${id}`);
    });
  });

  it("carries every table unchanged through all four pairs, and through a backup", async () => {
    const [source, folder, last] = [await folderWithEveryTable(), await startOnce(), newPath()];
    const [backup, first] = [newPath(), postgres.url];
    await succeed("copy", source, folder);
    const printed = await succeed("copy", folder, first);
    for (const table of await tablesIn(fileIn(source)))
      assert.match(printed, RegExp(`\\d  ${table}\n`));
    const sequences = await postgres.sql("SELECT sequencename FROM pg_sequences");
    assert.deepEqual(sequences, [], "A copy would now have to move these on");

    await postgres.useNewDatabase();
    await succeed("copy", first, await startOnce(postgres.url));
    await succeed("copy", postgres.url, last);
    await succeed("backup", backup, "--database-url", postgres.url);
    const rows = await dump(fileIn(source));
    assert.deepEqual(await dump(fileIn(last)), rows);
    assert.deepEqual(await dump(backup), rows);
  });

  it("reads PostgreSQL as it was when the copy began", async () => {
    await startOnce(postgres.url);
    const addParty = (id: string) => `
      INSERT INTO parties (id, code, visited_at, document) VALUES ('${id}', '${id}', '', '');
      INSERT INTO chat VALUES ('${id}', 0, '', 0, '')`;
    await postgres.sql(addParty("early"));
    // It holds the copy up between the parties and their chat, and writes meanwhile.
    const writing = postgres.sql(`LOCK chat; DO $$ BEGIN
      FOR turn IN 1..1500 LOOP
        EXIT WHEN EXISTS (SELECT FROM pg_locks WHERE NOT granted); PERFORM pg_sleep(0.01);
      END LOOP; END $$; ${addParty("late")}`);
    const locks = "SELECT 1 FROM pg_locks WHERE relation = 'chat'::regclass";
    await until(async () => (await postgres.sql(locks)).length > 0);
    assert.match(
      await succeed("copy", postgres.url, newPath()),
      /\n +1 {2}parties\n +1 {2}chat\n$/,
    );
    await writing;
    assert.equal((await postgres.sql("SELECT id FROM parties")).length, 2);
  });

  it("migrates a copy of the first release's file as a server would, and not the file", async () => {
    const [source, served, back] = [
      folderWith(FIRST_DATABASE),
      folderWith(FIRST_DATABASE),
      newPath(),
    ];
    await succeed("copy", fileIn(source), await startOnce(postgres.url));
    assert.deepEqual(readdirSync(source), ["game-night.sqlite"]);
    assert.ok(readFileSync(fileIn(source)).equals(readFileSync(FIRST_DATABASE)));

    await succeed("copy", postgres.url, back);
    await (await serveCommand({ DATA_DIR: served, RETENTION_DAYS: "0" })).stop();
    const [copied, migrated] = [await dump(fileIn(back)), await dump(fileIn(served))];
    assert.deepEqual({ ...copied, health: [] }, { ...migrated, health: [] });
  });

  it("refuses a target with data or with foreign tables, and a newer source", async () => {
    const [source, taken] = [folderWith(FIRST_DATABASE), folderWith(FIRST_DATABASE)];
    assertWrongCall(await copy(source, taken), /not empty: it has parties/);
    assert.ok(readFileSync(fileIn(taken)).equals(readFileSync(FIRST_DATABASE)));
    assertWrongCall(await copy(source, source), /not empty/);
    assertWrongCall(await copy(source, fileIn(taken)), /is a file/);

    await postgres.sql("CREATE TABLE recipes (name text)");
    assertWrongCall(await copy(source, postgres.url), /not Game Night's \(recipes\)/);
    assert.deepEqual(await tablesInPostgres(), [{ tablename: "recipes" }]);

    const target = newPath();
    await onFile(fileIn(source), "INSERT INTO kysely_migration VALUES ('999-later', '')");
    assertWrongCall(await copy(source, target), /newer version/);
    writeFileSync(fileIn(source), "Dear diary");
    assertWrongCall(await copy(fileIn(source), target), /neither a data folder nor a backup/);
    assert.ok(!existsSync(target));
  });

  it("refuses a target that is being served, and warns of a source that is", async () => {
    const source = folderWith(FIRST_DATABASE);
    for (const place of [temporaryFolder(), postgres.url]) {
      const variable = place === postgres.url ? "DATABASE_URL" : "DATA_DIR";
      const serving = await serveCommand({ [variable]: place });
      assertWrongCall(await copy(source, place), /in use by a server/);
      const party = await fetch(`${serving.url}api/parties`, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify({ name: "Ada", age: "30" }),
      });
      assert.ok(party.ok);
      const { exitCode, stdout, stderr } = await copy(place, newPath());
      await serving.stop();
      assert.match(stdout, /^ +1 {2}parties$/m);
      assert.match(stderr, /^A server is using .* not in the copy/);
      assert.equal(exitCode, 0);
    }
  });

  it("repeats no password, however the call is wrong", async () => {
    const url = postgres.url.replace("night@", "night:hunter2@");
    const calls: [string[], RegExp][] = [
      [[`${url}?password=hunter2`, newPath()], /no parties or clubs/],
      [[`${url}_gone`, newPath()], /Cannot read .*does not exist/],
      [[url.replace("postgres", "postgers"), newPath()], /^FROM is not a valid URL/],
      [[newPath(), url.replace("night:", "127.0.0.1:1/")], /^TO is not a valid URL/],
      [[newPath(), "host=127.0.0.1 password=hunter2"], /^TO is not a valid URL/],
      [["a", "b", `--to=${url}`], /unknown option/],
    ];
    await Promise.all(
      calls.map(async ([args, cause]) => {
        const ending = await runCommand(["copy", ...args]);
        assertWrongCall(ending, cause);
        assert.doesNotMatch(ending.stderr, /hunter2/);
      }),
    );
  });

  it("fails, and leaves the target empty, if a value is refused or comes out changed", async () => {
    const source = await folderWithEveryTable();
    await startOnce(postgres.url);
    await postgres.sql(`
      CREATE FUNCTION meddle() RETURNS trigger LANGUAGE plpgsql
        AS 'BEGIN NEW.text = trim(NEW.text); RETURN NEW; END';
      CREATE TRIGGER meddle BEFORE INSERT ON chat FOR EACH ROW EXECUTE FUNCTION meddle()`);
    assertFailed(await copy(source, postgres.url), /table chat reads differently/);
    assert.deepEqual(await postgres.sql("SELECT id FROM parties"), []);

    await postgres.useNewDatabase();
    await onFile(fileIn(source), "UPDATE sittings SET number = 2147483648");
    assertFailed(await copy(source, postgres.url), /table sittings .*out of range/);
    assert.deepEqual(await tablesInPostgres(), []);
  });

  it("can be run again after it has been killed halfway", async () => {
    const [large, small, folder] = [
      await folderWithEveryTable(100_000),
      folderWith(FIRST_DATABASE),
      newPath(),
    ];
    const inserting = `SELECT 1 FROM pg_stat_activity WHERE query LIKE 'INSERT INTO "log"%'`;
    const halfway = {
      [postgres.url]: async () => (await postgres.sql(inserting)).length > 0,
      [folder]: () =>
        (statSync(`${fileIn(folder)}-wal`, { throwIfNoEntry: false })?.size ?? 0) > 1e6,
    };
    for (const [target, isTime] of Object.entries(halfway)) {
      assert.equal(
        (await signalCommand(["copy", large, target], "SIGKILL", isTime)).exitCode,
        null,
      );
      await succeed("copy", small, target);
    }
  });
});
