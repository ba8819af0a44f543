import assert from "node:assert/strict";
import { hashToken } from "../../server/tokens.ts";
import { startRace, tryToken } from "../support/guests.ts";
import { useServer } from "../support/server.ts";

describe("The log", () => {
  const server = useServer();

  it("holds no token, even when requests that carry one fail", async () => {
    const { ada, bo, tabs, matchId } = await startRace(server);
    const { token } = ada.membership;
    await server.post("api/connections", `{"token":"${token}"`);
    const unlock = server.lock();
    await tabs[0].roll(0);
    await server.post(`api/parties/${ada.membership.code}/members`, { name: "Cy", age: 30 });
    unlock();
    await server.restart();
    server.sql("UPDATE matches SET setup = '{'");
    server.sql("UPDATE parties SET document = substr(document, 1, length(document) - 1)");
    await tryToken(server, ada, matchId);

    assert.ok(server.takeErrors().length >= 3);
    const log = server.logged.join();
    for (const secret of [token, bo.membership.token]) {
      assert.ok(!log.includes(secret) && !log.includes(hashToken(secret)));
    }
  });
});
