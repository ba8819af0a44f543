import assert from "node:assert/strict";
import { CLOSE_CODES } from "../../shared/wire/protocol.ts";
import { startRace, tryToken, type Guest } from "../support/guests.ts";
import { useServer } from "../support/server.ts";
import { until } from "../support/until.ts";

describe("Asking for a seat from another browser", () => {
  const server = useServer();

  async function boOffline() {
    const race = await startRace(server);
    await race.bo.lobby.close();
    await until(() => race.ada.lobby.state.members[1]?.isOnline === false);
    return race;
  }

  async function refusalFor({ membership: { token } }: Guest) {
    return (await server.post("api/connections", { token })).body.refusal?.code;
  }

  it("is offered for the name of someone offline, and of nobody else", async () => {
    const { ada } = await boOffline();
    const knock = async (door: string, name: string) =>
      (await server.post(`api/parties/${ada.membership.code}/${door}`, { name, age: "30" })).body
        .refusal;
    const taken = { code: "already-playing", field: "name" };
    assert.deepEqual(await knock("members", "BO"), { ...taken, canClaim: true });
    assert.deepEqual(await knock("members", "Ada"), taken);
    for (const name of ["Ada", "Cy"])
      assert.deepEqual(await knock("claims", name), { code: "no-seat-to-claim" });
  });

  it("opens nothing until the host has answered", async () => {
    const { ada, bo, matchId } = await boOffline();
    const newPhone = await ada.claim("bo");
    assert.equal(await refusalFor(newPhone), "claim-pending");
    assert.deepEqual(await tryToken(server, newPhone, matchId), [403, 403]);
    await until(() => ada.lobby.state.seatClaims[0]?.memberId === bo.id);
  });

  it("gives the seat when approved, and the old token stops working everywhere", async () => {
    const { ada, bo, tabs, matchId } = await boOffline();
    const newPhone = await ada.claim("Bo");
    await ada.answerClaim(true);
    assert.equal(await tabs[1].closed(), CLOSE_CODES.notAMember);
    assert.deepEqual(await tryToken(server, bo, matchId), [403, 403]);

    await newPhone.openLobby();
    assert.equal(newPhone.id, bo.id);
    await tabs[0].roll(0);
    assert.equal(await (await newPhone.openMatch()).roll(1), undefined);
  });

  it("leaves the seat with its owner when declined", async () => {
    const { ada, bo } = await boOffline();
    const newPhone = await ada.claim("Bo");
    await ada.answerClaim(false);
    assert.equal(await refusalFor(newPhone), "not-a-member");
    assert.ok((await bo.openLobby()).isOpen);
  });

  it("lapses when the owner returns", async () => {
    const { ada, bo } = await boOffline();
    const newPhone = await ada.claim("Bo");
    assert.deepEqual((await bo.openLobby()).state.seatClaims, []);
    assert.equal(await refusalFor(newPhone), "not-a-member");
  });

  it("works in a locked party", async () => {
    const { ada, bo } = await boOffline();
    await ada.lobby.do("lock", { on: true });
    const { body } = await server.post(`api/parties/${ada.membership.code}/members`, {
      name: "Bo",
      age: "30",
    });
    assert.deepEqual(body.refusal, { code: "already-playing", field: "name", canClaim: true });
    const newPhone = await ada.claim("Bo");
    await ada.answerClaim(true);
    await newPhone.openLobby();
    assert.equal(newPhone.id, bo.id);
  });
});
