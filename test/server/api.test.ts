import assert from "node:assert/strict";
import { EventEmitter } from "node:events";
import type { ColyseusRoom } from "../../server/rooms/colyseus-room.ts";
import type { Connection } from "../../server/rooms/visitor.ts";
import { range } from "../../shared/lists.ts";
import type { Admission, Membership } from "../../shared/wire/protocol.ts";
import { createParty, startRace, watch } from "../support/guests.ts";
import { useServer, type Reply } from "../support/server.ts";

const ADA = { name: "Ada", age: "30" };

function assertRefused({ status, body }: Reply<object>, wantedStatus: number, refusal: object) {
  assert.deepEqual({ status, body }, { status: wantedStatus, body: { refusal } });
}

describe("The HTTP API", () => {
  const server = useServer();
  const create = async (details = {}) =>
    (await server.post<Membership>("api/parties", { ...ADA, ...details })).body;

  describe("creating a party", () => {
    it("gives the host a code and a token, which no cache may keep", async () => {
      const { status, headers, body } = await server.post<Membership>("api/parties", ADA);
      assert.equal(status, 200);
      assert.match(body.code, /^[B-DF-HJ-NP-TV-Z]{5}$/);
      assert.ok(body.token.length >= 32);
      assert.equal(headers.get("cache-control"), "no-store");
    });

    it("calls it Game Night, unless it has a theme", async () => {
      for (const [typed, theme] of [
        [undefined, "Game Night"],
        ["  ", "Game Night"],
        [" Pirates ", "Pirates"],
      ]) {
        const { partyId, code } = await create({ theme: typed });
        assert.deepEqual((await server.get(`api/parties/${code}`)).body, { partyId, code, theme });
      }
    });

    it("takes an age as a number too", async () => {
      assert.equal((await create({ age: 12 })).name, "Ada");
    });

    it("names the field at fault and its limit, and stores nothing", async () => {
      const ages = { code: "not-in-range", field: "age", min: 1, max: 120 };
      const cases: [object, object][] = [
        [{ name: "\u200B" }, { code: "text-missing", field: "name" }],
        [{ name: "x".repeat(25) }, { code: "text-too-long", field: "name", limit: 24 }],
        [{ theme: "x".repeat(61) }, { code: "text-too-long", field: "theme", limit: 60 }],
        [{ age: "121" }, ages],
        [{ age: 12.5 }, ages],
        [{ age: "" }, ages],
      ];
      for (const [details, refusal] of cases) {
        assertRefused(await server.post("api/parties", { ...ADA, ...details }), 400, refusal);
      }
      assert.deepEqual(server.sql("SELECT * FROM parties"), []);
    });
  });

  describe("joining", () => {
    it("reads a code in lower case, with a dash, or out of a pasted link", async () => {
      const { code } = await create();
      const dashed = `${code.slice(0, 3)}-${code.slice(3)}`;
      const spellings = [` ${code.toLowerCase()} `, dashed, `${server.url}p/${code}`];
      for (const [at, typed] of spellings.entries()) {
        const path = `api/parties/${encodeURIComponent(typed)}/members`;
        const { body } = await server.post<Membership>(path, { ...ADA, name: `Guest ${at}` });
        assert.equal(body.code, code);
      }
    });

    it("tells a code that nobody has from one that cannot be read", async () => {
      const unknown = { code: "no-such-party", field: "code" };
      assertRefused(await server.get("api/parties/BCDFG"), 404, unknown);
      assertRefused(await server.post("api/parties/BCDFG/members", ADA), 404, unknown);
      const unreadable = { code: "code-unreadable", field: "code" };
      assertRefused(await server.get("api/parties/BC"), 400, unreadable);
    });

    it("refuses a name that is in the party, however it is written", async () => {
      const { code } = await create({ name: "Zoë" });
      const reply = await server.post(`api/parties/${code}/members`, {
        name: "ZOE\u0308 ",
        age: 9,
      });
      assertRefused(reply, 409, { code: "already-playing", field: "name", canClaim: true });
    });

    it("admits 200 members and no more", async () => {
      const { code } = await create();
      const join = (name: string) => server.post(`api/parties/${code}/members`, { ...ADA, name });
      for (const at of range(199)) assert.equal((await join(`Guest ${at}`)).status, 200);
      assertRefused(await join("Late"), 409, { code: "party-full", limit: 200 });
    });
  });

  describe("asking for a connection", () => {
    it("takes a member's token, and nothing else", async () => {
      const { partyId, token } = await create();
      for (const wrong of [undefined, "", partyId, `${token}x`]) {
        const reply = await server.post("api/connections", { token: wrong });
        assertRefused(reply, 403, { code: "not-a-member" });
      }
    });

    it("does not take a token from another party for a match", async () => {
      const { matchId } = await startRace(server);
      const { token } = await create();
      const reply = await server.post(`api/matches/${matchId}/connections`, { token });
      assertRefused(reply, 403, { code: "not-a-member" });
    });

    it("refuses a match that does not exist", async () => {
      const reply = await server.post("api/matches/nothing/connections");
      assertRefused(reply, 404, { code: "no-such-match" });
    });

    it("admits 2,000 watchers and no more, but still lets a player back in", async () => {
      const { bo, tabs, matchId } = await startRace(server);
      const room = tabs[0].serverRoom as ColyseusRoom;
      // All but the last are at the door only, since so many real sockets would take minutes.
      for (const _ of range(1999)) room.onAuth({ ref: new EventEmitter() } as Connection);
      await watch(server, matchId);
      const reply = await server.post(`api/matches/${matchId}/connections`);
      assertRefused(reply, 503, { code: "too-many-watchers", limit: 2000 });
      assert.ok((await bo.openMatch()).isOpen);
    });
  });

  describe("the address for links", () => {
    const FORWARDED = { "x-forwarded-host": "games.example", "x-forwarded-proto": "https" };

    async function addressBehindProxy() {
      const { membership } = await createParty(server);
      const request = { token: membership.token };
      const { body } = await server.post<Admission>("api/connections", request, FORWARDED);
      return body.address;
    }

    it("is the one that was asked for, whatever an untrusted proxy says", async () => {
      assert.deepEqual(await addressBehindProxy(), { url: server.url, reach: "device" });
    });

    it("is the forwarded one with TRUST_PROXY", async () => {
      await server.restart({ trustProxy: "on" });
      const address = { url: "https://games.example/", reach: "anywhere" };
      assert.deepEqual(await addressBehindProxy(), address);
    });

    it("is PUBLIC_URL where that is set", async () => {
      await server.restart({ trustProxy: "on", publicUrl: "https://party.example/games" });
      assert.equal((await addressBehindProxy()).url, "https://party.example/games/");
    });
  });

  describe("a bad request", () => {
    it("is refused for a body of the wrong shape, or one that is not JSON", async () => {
      for (const sent of ["", "{", "null", [], { name: 7, age: "30" }, { name: "Ada" }]) {
        assertRefused(await server.post("api/parties", sent), 400, { code: "bad-request" });
      }
    });

    it("is refused for a body one byte over 32 KB", async () => {
      const largest = JSON.stringify(ADA).padEnd(32_768);
      assert.equal((await server.post("api/parties", largest)).status, 200);
      const reply = await server.post("api/parties", `${largest} `);
      assertRefused(reply, 413, { code: "too-large", limit: 32_768 });
    });

    it("is refused for a route that is unknown or badly escaped", async () => {
      assertRefused(await server.get("api/nothing"), 404, { code: "bad-request" });
      assertRefused(await server.get("api/parties/%E0"), 400, { code: "bad-request" });
    });
  });

  describe("health", () => {
    it("is ok while the store answers", async () => {
      const { status, body } = await server.get("healthz");
      assert.deepEqual({ status, body }, { status: 200, body: { status: "ok" } });
    });

    it("fails with the store, as does the API, which keeps the cause for the log", async () => {
      server.sql("ALTER TABLE parties RENAME TO mislaid");
      server.sql("DROP TABLE health");
      assert.equal((await server.get("healthz")).status, 503);
      assertRefused(await server.post("api/parties", ADA), 500, { code: "server-fault" });
      assert.match(server.takeErrors().join(), /no such table/);
    });
  });
});
