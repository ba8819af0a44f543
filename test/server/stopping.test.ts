import assert from "node:assert/strict";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { setImmediate as nextTurn } from "node:timers/promises";
import { createParty, startRace } from "../support/guests.ts";
import { useServer } from "../support/server.ts";
import { until } from "../support/until.ts";

const TURNS = 16;

describe("A server that is stopped", () => {
  const server = useServer({ tempo: 10 });

  it("leaves no request to fail on the closed store, at whichever moment", async () => {
    for (let turns = 0; turns < TURNS; turns++) {
      const { ada, matchId } = await startRace(server);
      const { token, code } = ada.membership;
      await server.restart();
      // Or the requests would find the port closed.
      await Promise.all(Array.from({ length: 6 }, () => server.get("healthz")));
      const asked = Promise.allSettled([
        server.post("api/connections", { token }),
        server.post(`api/matches/${matchId}/connections`, { token }),
        server.post(`api/parties/${code}/members`, { name: "Cy", age: "30" }),
        server.post("api/recap", { token }),
        server.get(`api/matches/${matchId}`),
        server.get("api/matches"),
      ]);
      for (let left = turns; left > 0; left--) await nextTurn();
      await server.restart();
      await asked;
    }
    assert.deepEqual(server.takeErrors(), []);
  });

  it("first answers a request that is waiting for the players' contributions", async () => {
    await server.restart({ tempo: 2 });
    const ada = await createParty(server);
    ada.contributes = false;
    await ada.lobby.do("add-bot");
    await ada.lobby.do("start");
    let hasArrived = false;
    const notice = () => (hasArrived = true);
    subscribe("http.server.request.start", notice);
    const asking = server.post(`api/matches/${ada.matchId}/connections`);
    await until(() => hasArrived).finally(() => unsubscribe("http.server.request.start", notice));
    await server.stop();
    assert.equal((await asking).status, 200);
  });
});
