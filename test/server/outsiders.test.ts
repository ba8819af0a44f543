import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, type AddressInfo, type Server } from "node:net";
import { check } from "../../cli/share/check.ts";
import type { FindAddress } from "../../server/http/outsiders.ts";
import { foundClub } from "../support/clubs.ts";
import { createParty } from "../support/guests.ts";
import { useServer } from "../support/server.ts";
import { ADA, Caller } from "../support/tunnels/callers.ts";
import { until } from "../support/until.ts";

describe("Those who come through a tunnel", () => {
  const server = useServer();
  let listener: Server;
  let url: string;
  let outsider: Caller;
  let findAddress: FindAddress;

  beforeEach(async () => {
    findAddress = () => "198.51.100.7";
    listener = createServer({ pauseOnConnect: true }, (it) => server.gate.admit(it, findAddress));
    await once(listener.listen(0, "127.0.0.1"), "listening");
    url = `http://127.0.0.1:${(listener.address() as AddressInfo).port}/`;
    outsider = new Caller(url);
  });
  afterEach(() => void listener.close());

  it("get no metrics, by any spelling that the LAN gets them by", async () => {
    for (const path of ["metrics", "METRICS", "metrics/", "metrics?x", "metrics#x"]) {
      assert.equal((await new Caller(server.url).call(path)).status, 200, path);
      const headers = { host: "localhost", "x-forwarded-for": "127.0.0.1" };
      assert.equal((await outsider.call(path, undefined, headers)).status, 404, path);
    }
  });

  it("create no party, from a phone or a TV, unless the host allows it", async () => {
    const paths = ["api/parties", "api/screens", "API/Parties/"];
    for (const path of paths) {
      const refusal = JSON.stringify({ refusal: { code: "join-only" } });
      assert.deepEqual(await outsider.call(path, ADA), { status: 403, text: refusal });
    }
    assert.deepEqual(server.sql("SELECT id FROM parties"), []);
    await server.restart({ shareCreate: "on" });
    for (const path of paths) await outsider.ask(path, ADA);
  });

  it("see no public list, but join and show a TV by code, and watch by link", async () => {
    const ada = await createParty(server);
    await ada.lobby.do("list", { on: true });
    await ada.lobby.do("add-bot");
    await ada.lobby.do("start");
    await ada.openMatch();
    await until(async () => (await server.get<unknown[]>("api/matches")).body.length === 1);
    assert.deepEqual(await outsider.ask("api/matches"), []);

    await outsider.join(ada.membership.code, "Bo");
    await outsider.ask(`api/parties/${ada.membership.code}/screens`, {});
    await outsider.ask(`api/matches/${ada.matchId}`);
    await outsider.ask(`api/matches/${ada.matchId}/connections`, {});
  });

  it("open tonight's party of a club that they are in", async () => {
    const { guests, members } = await foundClub(server, "Bo");
    guests[0].lobby.room.send("delete-party");
    await until(() => server.sql("SELECT id FROM parties").length === 0);
    await outsider.ask(`api/clubs/${members[1].clubId}/parties`, { clubToken: members[1].token });
    assert.equal(server.sql("SELECT id FROM parties").length, 1);
  });

  it("are not taken for somebody on the LAN who has the same address", async () => {
    await server.restart({ wrongCodesPerMinute: "1" });
    findAddress = () => "127.0.0.1";
    assert.deepEqual([await outsider.guess("BCDFG"), await outsider.guess("BCDFG")], [404, 429]);
    assert.equal(await new Caller(server.url).guess("BCDFG"), 404);
  });

  it("pass the tunnel's check only through the gate, and with an address that is not their own word", async () => {
    const missAt = async (address: string) => (await check(address, server.gate))?.kind;
    assert.equal(await missAt(url), undefined);
    assert.equal(await missAt(server.url), "another-server");
    findAddress = (headers) => String(headers["x-forwarded-for"]);
    assert.equal(await missAt(url), "nameless");
    findAddress = () => undefined;
    assert.equal(await missAt(url), "nameless");
  });
});
