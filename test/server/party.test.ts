import assert from "node:assert/strict";
import { range } from "../../shared/lists.ts";
import { CLOSE_CODES } from "../../shared/wire/protocol.ts";
import { createParty, startRace, type Guest } from "../support/guests.ts";
import { useServer } from "../support/server.ts";
import { until } from "../support/until.ts";

function playersSeenBy({ lobby }: Guest) {
  return lobby.state.members.filter(({ isPlaying }) => isPlaying).map(({ name }) => name);
}

describe("The party room", () => {
  const server = useServer();

  it("starts with its creator as host and player, and Space Race picked", async () => {
    const ada = await createParty(server);
    const { hostId, gameId, games } = ada.lobby.state;
    assert.deepEqual([hostId, gameId, games[0]?.ownerId], [ada.id, "space-race", ada.id]);
    assert.deepEqual(playersSeenBy(ada), ["Ada"]);
  });

  it("shows everybody the same party as it changes", async () => {
    const ada = await createParty(server);
    const bo = await ada.invite("Bo");
    await ada.lobby.do("add-bot");
    await ada.lobby.do("add-snack", { description: "Crisps", cost: "1.20" });
    await bo.lobby.do("add-snack", { description: "Dip", cost: "£4,50" });
    await ada.lobby.do("take-back-snack", { snackId: ada.lobby.state.snacks[0]?.id });
    const cy = await ada.invite("Cy", { watch: true });
    await Promise.all([ada.lobby.catchUp(), bo.lobby.catchUp()]);

    assert.equal(cy.lobby.state.snackPennies, 450);
    assert.equal(playersSeenBy(cy).length, 3);
    assert.deepEqual(ada.lobby.state, cy.lobby.state);
    assert.deepEqual(bo.lobby.state, cy.lobby.state);
  });

  it("keeps someone too young in the audience, as host too, and tells them why", async () => {
    const tot = await createParty(server, "Tot", { age: "4" });
    assert.deepEqual(tot.you?.whyWatching, { code: "too-young" });
    assert.equal(tot.lobby.state.hostId, tot.you.memberId);
    assert.deepEqual(playersSeenBy(tot), []);
  });

  it("gives a name to one of two people who take it at once", async () => {
    const ada = await createParty(server);
    const path = `api/parties/${ada.membership.code}/members`;
    const replies = await Promise.all(
      ["Bo", "BO"].map((name) => server.post(path, { name, age: "30" })),
    );
    assert.deepEqual(new Set(replies.map(({ status }) => status)), new Set([200, 409]));
    await ada.lobby.catchUp();
    assert.equal(ada.lobby.state.members.length, 2);
  });

  it("gives the last seat to one of two people who take it at once", async () => {
    const ada = await createParty(server);
    await Promise.all(range(4).map(() => ada.lobby.do("add-bot")));
    const rivals = await Promise.all([ada.invite("Bo"), ada.invite("Cy")]);
    const told = rivals.map(({ you }) => you?.whyWatching?.code);
    assert.deepEqual(new Set(told), new Set([undefined, "table-full"]));
    await ada.lobby.catchUp();
    assert.equal(playersSeenBy(ada).length, 6);
  });

  it("shows a member as offline while their tab is closed, and keeps their seat", async () => {
    const ada = await createParty(server);
    const bo = await ada.invite("Bo");
    await bo.lobby.close();
    await until(() => ada.lobby.state.members[1]?.isOnline === false);
    await bo.openLobby();
    await until(() => ada.lobby.state.members[1]?.isOnline);
    assert.deepEqual(playersSeenBy(ada), ["Ada", "Bo"]);
  });

  it("passes the host's work to the longest-present person when the host leaves", async () => {
    const ada = await createParty(server);
    await ada.lobby.do("add-bot");
    const bo = await ada.invite("Bo", { watch: true });
    const cy = await ada.invite("Cy");
    ada.lobby.room.send("leave");
    await until(() => cy.lobby.state.hostId === bo.you?.memberId);
    assert.deepEqual(await cy.lobby.ask("start"), { code: "host-only" });
    assert.equal(await bo.lobby.ask("start"), undefined);
  });

  it("stops a leaver's token from working anywhere", async () => {
    const { bo, tabs, matchId } = await startRace(server);
    bo.lobby.room.send("leave");
    assert.equal(await bo.lobby.closed(), CLOSE_CODES.notAMember);
    assert.equal(await tabs[1].closed(), CLOSE_CODES.notAMember);
    for (const path of ["api/connections", `api/matches/${matchId}/connections`]) {
      assert.equal((await server.post(path, { token: bo.membership.token })).status, 403);
    }
  });

  it("makes the next to arrive the host of a party that everybody has left", async () => {
    const ada = await createParty(server);
    ada.lobby.room.send("leave");
    await ada.lobby.closed();
    const bo = await ada.invite("Bo");
    assert.equal(bo.lobby.state.hostId, bo.you?.memberId);
  });
});
