import assert from "node:assert/strict";
import { createParty, startRace, type Guest } from "../support/guests.ts";
import { useServer } from "../support/server.ts";
import { until } from "../support/until.ts";

const setUp = (to: string) => `UPDATE matches SET setup = ${to} WHERE id = ?`;
const entry = (to: string) => `UPDATE log SET entry = '${to}' WHERE match_id = ?`;
const result = (to: string) =>
  `UPDATE matches SET status = 'finished', result = '${to}' WHERE id = ?`;

const DAMAGE = {
  "a set-up that is not JSON": setUp("'{'"),
  "a set-up without its contributions": setUp("json_remove(setup, '$.contributions')"),
  "a log that is not JSON": entry("{"),
  "a log with an illegal action": entry('{"seat":5,"action":{"kind":"roll"}}'),
  "a log with a gap": "UPDATE log SET number = 1 WHERE match_id = ?",
  "a result that is not JSON": result("{"),
  "a result whose winner did not play": result('{"places":[1,2],"winners":[7]}'),
};

describe("A damaged record", () => {
  const server = useServer();

  async function assertOnlyMatchStops(host: Guest, matchId: string) {
    const { status, body } = await server.post(`api/matches/${matchId}/connections`);
    assert.deepEqual([status, body.refusal], [410, { code: "damaged-match" }]);
    await until(() => host.lobby.state.sitting?.status === "abandoned");
    await host.lobby.do("start");
    assert.equal((await host.openMatch()).state.status, "playing");
    const errors = server.takeErrors();
    assert.notEqual(errors.length, 0);
    for (const line of errors) assert.match(line, /is damaged: /);
  }

  for (const [name, statement] of Object.entries(DAMAGE)) {
    it(`stops only its own match: ${name}`, async () => {
      const { ada, tabs, matchId } = await startRace(server);
      const nextDoor = await startRace(server);
      await tabs[0].roll(0);
      await server.restart();
      server.sql(statement, matchId);

      await Promise.all([ada.openLobby(), nextDoor.ada.openLobby()]);
      await assertOnlyMatchStops(ada, matchId);
      assert.equal(await (await nextDoor.ada.openMatch()).roll(0), undefined);
    });
  }

  it("does not stop the party of a player who contributes to it", async () => {
    const ada = await createParty(server);
    ada.contributes = false;
    for (const command of ["add-bot", "start"]) await ada.lobby.do(command);
    const { matchId } = ada;
    server.sql(setUp("'{'"), matchId);
    const refusal = await ada.lobby.ask("contribute", { matchId, randomness: "ab".repeat(32) });
    assert.deepEqual(refusal, { code: "damaged-match" });
    ada.contributes = true;
    await assertOnlyMatchStops(ada, matchId);
  });
});
