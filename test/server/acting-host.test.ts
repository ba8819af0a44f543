import assert from "node:assert/strict";
import { createParty } from "../support/guests.ts";
import { useServer } from "../support/server.ts";
import { until } from "../support/until.ts";

const TEMPO = 300;

describe("When the host's phone sleeps", () => {
  const server = useServer({ tempo: TEMPO });

  async function hostAsleep() {
    const ada = await createParty(server);
    const [bo, cy] = [await ada.invite("Bo"), await ada.invite("Cy")];
    const since = performance.now();
    await ada.lobby.close();
    await until(() => cy.lobby.state.actingHostId !== 0);
    return { ada, bo, cy, seconds: ((performance.now() - since) * TEMPO) / 1000 };
  }

  it("the longest-present person acts as host after a minute, and runs the games", async () => {
    const { ada, bo, cy, seconds } = await hostAsleep();
    assert.ok(seconds >= 59, `after only ${seconds} seconds`);
    assert.deepEqual([cy.lobby.state.hostId, cy.lobby.state.actingHostId], [ada.id, bo.id]);
    assert.deepEqual(await cy.lobby.ask("start"), { code: "host-only" });
    await bo.lobby.do("pick-game", { gameId: "space-race" });
    await bo.lobby.do("start");
  });

  it("the acting host cannot remove anyone, or change a minimum age", async () => {
    const { bo, cy } = await hostAsleep();
    assert.deepEqual(await bo.lobby.ask("remove", { memberId: cy.id }), { code: "host-only" });
    assert.deepEqual(await bo.lobby.ask("change-game", { gameId: "space-race", minAge: "1" }), {
      code: "not-your-game",
    });
  });

  it("the next takes over if the acting host drops too", async () => {
    const { bo, cy } = await hostAsleep();
    await bo.lobby.close();
    await until(() => cy.lobby.state.actingHostId === cy.id);
  });

  it("the acting ends when the host is back", async () => {
    const { ada, bo } = await hostAsleep();
    await ada.openLobby();
    assert.deepEqual(await bo.lobby.ask("start"), { code: "host-only" });
    assert.equal(bo.lobby.state.actingHostId, 0);
  });

  it("the acting host can let the host back in from another device", async () => {
    const { ada, bo } = await hostAsleep();
    const newPhone = await bo.claim("Ada");
    await bo.answerClaim(true);
    const { state } = await newPhone.openLobby();
    assert.deepEqual([newPhone.id, state.hostId], [ada.id, ada.id]);
  });
});
