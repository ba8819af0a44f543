import assert from "node:assert/strict";
import type { ListedMatch } from "../../shared/wire/protocol.ts";
import { startRace } from "../support/guests.ts";
import { useServer } from "../support/server.ts";

const DOCUMENTS = {
  "broken JSON": "substr(document, 1, 200)",
  "null in JSON": "'null'",
  "an empty object": "'{}'",
  "wrong about its members": "json_set(document, '$.members', 7)",
  "wrong about one member": "json_set(document, '$.members[0]', json('null'))",
  "not UTF-8": "CAST(x'7bfffe' AS TEXT)",
};

describe("One bad row", () => {
  const server = useServer();

  async function listedRace() {
    const race = await startRace(server);
    await race.ada.lobby.do("list", { on: true });
    return race;
  }

  async function assertOthersGoOn(nextDoor: Awaited<ReturnType<typeof listedRace>>) {
    await nextDoor.ada.openLobby();
    assert.equal(await (await nextDoor.ada.openMatch()).roll(0), undefined);
    const { body } = await server.get<ListedMatch[]>("api/matches");
    assert.deepEqual(
      body.map(({ id }) => id),
      [nextDoor.matchId],
    );
    assert.equal((await server.get("healthz")).status, 200);
  }

  async function assertSweptAway(partyId: string) {
    server.sql("UPDATE parties SET visited_at = '2000' WHERE id = ?", partyId);
    await server.restart();
    assert.deepEqual(server.sql("SELECT 1 FROM parties WHERE id = ?", partyId), []);
  }

  for (const [name, document] of Object.entries(DOCUMENTS)) {
    it(`stops only its own party, whose document is ${name}`, async () => {
      const [{ ada, matchId }, nextDoor] = [await listedRace(), await listedRace()];
      const { partyId, code, token } = ada.membership;
      await server.restart();
      server.sql(`UPDATE parties SET document = ${document} WHERE id = ?`, partyId);
      await server.restart();

      for (const { status, body } of [
        await server.get(`api/parties/${code}`),
        await server.post(`api/parties/${code}/members`, { name: "Cy", age: 30 }),
        await server.post("api/connections", { token }),
        await server.post(`api/matches/${matchId}/connections`, { token }),
        await server.post(`api/matches/${matchId}/connections`),
      ]) {
        assert.deepEqual([status, body.refusal], [410, { code: "damaged-party" }]);
      }
      for (const line of server.takeErrors()) assert.match(line, /party's record is damaged/);
      assert.equal((await server.record(matchId)).status, "playing");
      await assertOthersGoOn(nextDoor);
      await assertSweptAway(partyId);
    });
  }

  for (const [name, statement] of Object.entries({
    "has a broken set-up": "UPDATE matches SET setup = '{' WHERE id = ?",
    "is missing": "DELETE FROM matches WHERE id = ?",
  })) {
    it(`stops nobody else when a listed match ${name}`, async () => {
      const [{ ada, matchId }, nextDoor] = [await listedRace(), await listedRace()];
      await server.restart();
      server.sql(statement, matchId);
      await server.restart();
      await assertOthersGoOn(nextDoor);
      await assertSweptAway(ada.membership.partyId);
    });
  }
});
