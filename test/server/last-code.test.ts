import assert from "node:assert/strict";
import type { Membership } from "../../shared/wire/protocol.ts";
import { foundClub } from "../support/clubs.ts";
import { useServer } from "../support/server.ts";

const FULL = { code: "server-full" };
const TAKE_EVERY_CODE = `
  INSERT OR IGNORE INTO parties (id, code, visited_at, document)
  WITH letters (l) AS (SELECT value FROM json_each(?)),
    codes (code) AS (
      SELECT a.l || b.l || c.l || d.l || e.l
      FROM letters a, letters b, letters c, letters d, letters e)
  SELECT code, code, '9', '' FROM codes`;

describe("A server whose codes are all taken", () => {
  const server = useServer();

  it("refuses whatever needs a new one, and serves the parties that it has", async () => {
    const early = { name: "Cy", age: 30, requestId: "r".repeat(32) };
    const granted = await server.post<Membership>("api/parties", early);
    const [playing, idle] = [await foundClub(server), await foundClub(server)];
    idle.guests[0].lobby.room.send("leave");
    await idle.guests[0].lobby.closed();
    server.sql(TAKE_EVERY_CODE, JSON.stringify(Array.from("BCDFGHJKMNPRSTWXZ")));

    const { path, token: clubToken } = idle.members[0];
    for (const route of ["api/parties", "api/screens", `${path}/parties`]) {
      const { status, body } = await server.post(route, { name: "Bo", age: 30, clubToken });
      assert.deepEqual([status, body.refusal], [503, FULL], route);
    }
    const [host] = playing.guests;
    assert.deepEqual(await host.lobby.ask("change-code"), FULL);
    assert.equal(host.lobby.state.code, host.membership.code);
    await host.invite("Bo");
    assert.deepEqual((await server.post("api/parties", early)).body, granted.body);
  });
});
