import assert from "node:assert/strict";
import { CLOSE_CODES, type Admission } from "../../shared/wire/protocol.ts";
import { createParty, MatchTab, startRace, type Guest } from "../support/guests.ts";
import { useServer } from "../support/server.ts";

describe("Going to a match from the lobby", () => {
  const server = useServer();

  async function enter({ lobby, matchId }: Guest, heldSince?: number): Promise<MatchTab> {
    const sent = { matchId, heldSince };
    const { reservation } = await lobby.room.request<object, Admission>("enter-match", sent);
    return new MatchTab().takeSeat(server, reservation);
  }

  it("waits for the contributions without holding them up, and seats each as who they are", async () => {
    const ada = await createParty(server);
    const bo = await ada.invite("Bo");
    ada.contributes = bo.contributes = false;
    await ada.lobby.do("start");
    const { matchId } = ada;
    const entering = enter(ada);
    const shares = ["a1".repeat(32), "b2".repeat(32)];
    await ada.lobby.do("contribute", { matchId, randomness: shares[0] });
    await bo.lobby.do("contribute", { matchId, randomness: shares[1] });
    const [adas, bos] = await Promise.all([entering, enter(bo)]);

    assert.deepEqual(await bos.roll(1), { code: "not-your-turn" });
    assert.equal(await adas.roll(0), undefined);
    await ada.lobby.do("end-match", { matchId });
    assert.deepEqual((await server.record(matchId)).contributions, shares);
  });

  it("leaves the seat with the tab that has held it since later", async () => {
    const { ada, tabs } = await startRace(server);
    assert.equal(await (await enter(ada, 1)).closed(), CLOSE_CODES.replaced);
    assert.ok(tabs[0].isOpen);
    await enter(ada, Date.now() + 1);
    assert.equal(await tabs[0].closed(), CLOSE_CODES.replaced);
  });

  it("leads only to the party's own match, while that is under way", async () => {
    const { ada, matchId } = await startRace(server);
    const { lobby } = await createParty(server, "Cy");
    assert.deepEqual(await lobby.ask("enter-match", { matchId }), { code: "match-over" });
    assert.deepEqual(await ada.lobby.ask("enter-match", {}), { code: "bad-request" });
    await ada.lobby.do("end-match", { matchId });
    assert.deepEqual(await ada.lobby.ask("enter-match", { matchId }), { code: "match-over" });
  });

  it("is refused for a damaged match, and the party goes on", async () => {
    const { ada, matchId } = await startRace(server);
    server.sql("UPDATE matches SET setup = '{'");
    assert.deepEqual(await ada.lobby.ask("enter-match", { matchId }), { code: "not-saved" });
    await ada.lobby.do("say", { text: "Still here" });
  });
});
