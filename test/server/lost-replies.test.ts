import assert from "node:assert/strict";
import { makeSeed } from "../../shared/kit/random.ts";
import type { Membership } from "../../shared/wire/protocol.ts";
import { createParty } from "../support/guests.ts";
import { useServer } from "../support/server.ts";
import { until } from "../support/until.ts";

describe("A request that is sent again with its id", () => {
  const server = useServer();

  /** Asks twice at once and once more later, and expects one answer. */
  async function repeat(path: string, fields: object = {}): Promise<Membership> {
    const request = { ...fields, requestId: makeSeed() };
    const ask = async () => (await server.post<Membership>(path, request)).body;
    const [first, ...others] = [...(await Promise.all([ask(), ask()])), await ask()];
    assert.equal(first.refusal, undefined);
    assert.deepEqual(others, [first, first]);
    return first;
  }

  it("adds one snack and one line of chat, even across a restart", async () => {
    const ada = await createParty(server);
    for (const _ of ["before", "after"]) {
      await ada.lobby.do("add-snack", { description: "Crisps", cost: "2", requestId: "a" });
      await ada.lobby.do("say", { text: "Hello", requestId: "b" });
      await server.restart();
      await ada.openLobby();
    }
    await ada.lobby.do("say", { text: "Hello", requestId: "c" });
    assert.deepEqual([ada.lobby.state.snacks.length, ada.lobby.state.chatCount], [1, 2]);
  });

  it("creates one party, from a phone or a TV", async () => {
    await repeat("api/parties", { name: "Ada", age: "30" });
    await repeat("api/screens");
    assert.equal(server.sql("SELECT id FROM parties").length, 2);
  });

  it("adds one member, one TV and one request for a seat", async () => {
    const ada = await createParty(server);
    const party = `api/parties/${ada.membership.code}`;
    await repeat(`${party}/members`, { name: "Bo", age: "30" });
    await repeat(`${party}/screens`);
    const { token } = await repeat(`${party}/claims`, { name: "Bo" });
    await until(() => ada.lobby.state.seatClaims.length === 1);
    await ada.answerClaim(true);
    assert.equal(ada.lobby.state.members.length, 2);
    assert.equal((await server.post("api/connections", { token })).status, 200);
    assert.deepEqual(
      server.sql("SELECT json_array_length(document, '$.screens') AS screens FROM parties"),
      [{ screens: 1 }],
    );
  });

  it("is refused if the id is so short that its token could be guessed", async () => {
    const { body } = await server.post("api/parties", { name: "Ada", age: "30", requestId: "1" });
    assert.deepEqual(body.refusal, { code: "bad-request" });
  });
});
