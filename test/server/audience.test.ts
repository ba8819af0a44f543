import assert from "node:assert/strict";
import { playOut, startRace, watch } from "../support/guests.ts";
import { useServer } from "../support/server.ts";
import { until } from "../support/until.ts";

describe("A prediction", () => {
  const server = useServer();

  it("is made after a move, survives restarts, and is settled once", async () => {
    const { ada, bo, tabs, matchId } = await startRace(server, { fuel: "200" });
    const cy = await ada.invite("Cy", { watch: true });
    const di = await ada.invite("Di", { watch: true });
    await tabs[0].roll(0);
    await cy.lobby.do("predict", { matchId, memberId: ada.id });
    await di.lobby.do("predict", { matchId, memberId: bo.id });

    await server.restart();
    for (const guest of [ada, bo, cy]) await guest.openLobby();
    const change = await cy.lobby.ask("predict", { matchId, memberId: bo.id });
    assert.equal(change?.code, "already-predicted");
    await playOut([await ada.openMatch(), await bo.openMatch()]);
    await until(() => cy.lobby.state.sitting?.status === "finished");

    await server.restart();
    const { prophets, winners } = (await cy.openLobby()).state;
    const records = Object.fromEntries(prophets.map((it) => [it.name, [it.right, it.made]]));
    assert.deepEqual(records, {
      Cy: [Number(winners.includes("Ada")), 1],
      Di: [Number(winners.includes("Bo")), 1],
    });
  });

  it("is refused once the match has a result, even if the party has yet to hear", async () => {
    const { ada, matchId } = await startRace(server);
    const cy = await ada.invite("Cy", { watch: true });
    const result = JSON.stringify({ places: [1, 2], winners: [0] });
    server.sql("UPDATE matches SET status = 'finished', result = ?", result);
    const refusal = await cy.lobby.ask("predict", { matchId, memberId: ada.id });
    assert.equal(refusal?.code, "match-over");
  });
});

describe("The watch link of a match that is over", () => {
  const server = useServer();

  async function afterRace() {
    const { ada, bo, tabs, matchId } = await startRace(server, { fuel: "5" });
    const stranger = await watch(server, matchId);
    await playOut(tabs);
    await until(() => ada.lobby.state.sitting?.status === "finished");
    return { ada, bo, stranger, matchId };
  }

  for (const request of ["allow-following", "list"]) {
    it(`leads to the next match only while \`${request}\` is on`, async () => {
      const { ada, bo, stranger, matchId } = await afterRace();
      assert.equal((await bo.lobby.ask(request, { on: true }))?.code, "host-only");
      await ada.lobby.do(request, { on: true });
      await ada.lobby.do("start");
      await until(() => stranger.state.next === ada.matchId);
      assert.equal((await server.record(matchId)).next, undefined);
      assert.equal((await watch(server, ada.matchId)).state.next, "");

      await ada.lobby.do(request, { on: false });
      await until(() => stranger.state.next === "");
      const { code, partyId } = ada.membership;
      for (const secret of [code, partyId])
        assert.ok(!Buffer.concat(stranger.frames).includes(secret));
    });
  }

  it("leads nowhere by default, and on after a restart once it may", async () => {
    const { ada, matchId } = await afterRace();
    await ada.lobby.do("start");
    await server.restart();
    assert.equal((await watch(server, matchId)).state.next, "");
    await (await ada.openLobby()).do("allow-following", { on: true });
    await server.restart();
    assert.equal((await watch(server, matchId)).state.next, ada.matchId);
  });
});
