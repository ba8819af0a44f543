import assert from "node:assert/strict";
import { CLOSE_CODES } from "../../shared/wire/protocol.ts";
import { createParty, startRace, tryToken } from "../support/guests.ts";
import { useServer } from "../support/server.ts";
import { until } from "../support/until.ts";

const CY = { name: "Cy", age: "30" };

describe("The host", () => {
  const server = useServer();

  it("removes someone from the party and the match at once, and a bot sits in", async () => {
    const { ada, bo, tabs, matchId } = await startRace(server);
    await ada.lobby.do("remove", { memberId: bo.id });
    assert.equal(await bo.lobby.closed(), CLOSE_CODES.notAMember);
    assert.equal(await tabs[1].closed(), CLOSE_CODES.notAMember);
    assert.deepEqual(await tryToken(server, bo, matchId), [403, 403]);
    await until(() => tabs[0].state.seats[1]?.presence === "stand-in");
  });

  it("removes someone from a match that is over, too", async () => {
    const { ada, bo, tabs, matchId } = await startRace(server);
    await ada.lobby.do("end-match", { matchId });
    await until(() => tabs[1].state.status === "abandoned");
    await ada.lobby.do("remove", { memberId: bo.id });
    assert.equal(await tabs[1].closed(), CLOSE_CODES.notAMember);
  });

  it("can show a newcomer a match that is over", async () => {
    const { ada, tabs, matchId } = await startRace(server);
    await ada.lobby.do("end-match", { matchId });
    await until(() => tabs[0].state.status === "abandoned");
    assert.ok((await (await ada.invite("Cy")).openMatch()).isOpen);
  });

  it("mutes someone in the chat, and lets them speak again", async () => {
    const ada = await createParty(server);
    const bo = await ada.invite("Bo");
    await ada.lobby.do("mute", { memberId: bo.id, on: true });
    assert.deepEqual(await bo.lobby.ask("say", { text: "Boo" }), { code: "muted" });
    await ada.lobby.do("mute", { memberId: bo.id, on: false });
    await bo.lobby.do("say", { text: "Sorry" });
    assert.deepEqual(
      bo.lobby.state.chat.map(({ text }) => text),
      ["Sorry"],
    );
  });

  it("locks out newcomers, but not members", async () => {
    const ada = await createParty(server);
    const bo = await ada.invite("Bo");
    await ada.lobby.do("lock", { on: true });
    const { status, body } = await server.post(`api/parties/${ada.membership.code}/members`, CY);
    assert.deepEqual([status, body.refusal], [403, { code: "party-locked" }]);
    assert.ok((await bo.openLobby()).state.isLocked);
  });

  it("changes the code, which ends the old one and keeps the members", async () => {
    const ada = await createParty(server);
    const bo = await ada.invite("Bo");
    await ada.lobby.do("change-code");
    const { code } = (await bo.openLobby()).state;
    assert.equal((await server.post(`api/parties/${ada.membership.code}/members`, CY)).status, 404);
    assert.equal((await server.post(`api/parties/${code}/members`, CY)).status, 200);
  });
});
