import assert from "node:assert/strict";
import { createParty } from "../support/guests.ts";
import { useServer } from "../support/server.ts";

const from = (address: string) => ({ "x-forwarded-for": address });

describe("The limits for one address", () => {
  const server = useServer();
  const create = (headers = {}) => server.post("api/parties", { name: "Ada", age: 30 }, headers);
  const guess = (headers = {}) => server.get("api/parties/BCDFG", headers);

  async function statusesFrom(ask: typeof create, addresses: string[]) {
    const statuses = [];
    for (const address of addresses) statuses.push((await ask(from(address))).status);
    return statuses;
  }

  for (const [code, ask] of [
    ["too-many-parties", create],
    ["too-many-wrong-codes", guess],
  ] as const) {
    it(`refuse the 31st in a minute with ${code}, even when all come at once`, async () => {
      const replies = await Promise.all(Array.from({ length: 31 }, () => ask()));
      const refusals = replies
        .filter(({ status }) => status === 429)
        .map(({ body }) => body.refusal);
      assert.deepEqual(refusals, [{ code, limit: 30 }]);
    });
  }

  it("let a whole party in from behind one router", async () => {
    const path = `api/parties/${(await createParty(server)).membership.code}`;
    const joins = Array.from({ length: 60 }, async (_, at) => {
      assert.equal((await server.get(path)).body.refusal, undefined);
      const { body } = await server.post(`${path}/members`, { name: `Guest ${at}`, age: 30 });
      assert.equal(body.refusal, undefined);
    });
    await Promise.all(joins);
  });

  it("are off at 0", async () => {
    await server.restart({ wrongCodesPerMinute: "0" });
    for (let tries = 0; tries < 32; tries++) assert.equal((await guess()).status, 404);
  });

  it("ignore X-Forwarded-For without TRUST_PROXY", async () => {
    await server.restart({ wrongCodesPerMinute: "1" });
    assert.deepEqual(await statusesFrom(guess, ["192.0.2.1", "192.0.2.2"]), [404, 429]);
  });

  it("go by the address that a trusted proxy adds, not one that the client made up", async () => {
    await server.restart({ wrongCodesPerMinute: "1", trustProxy: "on" });
    const addresses = ["192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.1"];
    assert.deepEqual(await statusesFrom(guess, addresses), [404, 404, 429]);
  });

  it("count an IPv6 household as one", async () => {
    await server.restart({ partiesPerMinute: "1", trustProxy: "on" });
    const addresses = ["2001:db8::1", "2001:db8:0:1::1", "2001:db8:0:0:1:2:3:4"];
    assert.deepEqual(await statusesFrom(create, addresses), [200, 200, 429]);
  });
});
