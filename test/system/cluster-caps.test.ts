import assert from "node:assert/strict";
import type { Membership } from "../../shared/wire/protocol.ts";
import { useCluster, type ClusterNode } from "../support/cluster.ts";
import { createParty } from "../support/guests.ts";

const FULL = { code: "server-full" };

async function refusalAt(node: ClusterNode, { token }: Membership) {
  return (await node.post("api/connections", { token })).body.refusal;
}

describe("A cluster's caps", () => {
  const cluster = useCluster();

  it("are those of the node that has the room, whichever is asked", async () => {
    const nodes = await cluster.addTwoNodes(() => ({ MAX_ROOMS: "1", MAX_CONNECTIONS: "2" }));
    const ada = await createParty(nodes[0]);
    await ada.invite("Bo");
    const [full, other] = cluster.sidesOf(ada.lobby);
    assert.deepEqual(await refusalAt(other, ada.membership), FULL);

    const zed = await createParty(full, "Zed");
    assert.equal(cluster.sidesOf(zed.lobby)[0], other);

    const { body } = await full.post<Membership>("api/parties", { name: "Cy", age: 30 });
    for (const node of nodes) assert.deepEqual(await refusalAt(node, body), FULL);
    assert.doesNotMatch(await cluster.killAll(), /"level":(50|"error")/);
  });
});
