import assert from "node:assert/strict";
import { createParty } from "../support/guests.ts";
import { PICTIONARY } from "../support/party.ts";
import { useServer } from "../support/server.ts";

describe("A table-top game", () => {
  const server = useServer();

  it("is brought with a remark as the answer, only when its rating is set to 0", async () => {
    const { lobby } = await createParty(server);
    const bring = (typed: object) => lobby.room.request("bring-game", { ...PICTIONARY, ...typed });
    assert.deepEqual(await bring({ rating: "101" }), { remark: { code: "rating-zeroed" } });
    assert.equal(lobby.state.games.at(-1)?.rating, 0);
    assert.ok(!(await bring({ title: "Ludo" })));
  });

  it("survives a restart with its clock, and is played to a winner with no match record", async () => {
    const ada = await createParty(server);
    const bo = await ada.invite("Bo");
    await ada.lobby.do("bring-game", PICTIONARY);
    await ada.lobby.do("pick-game", { gameId: ada.lobby.state.games.at(-1)?.id });
    await ada.lobby.do("start");
    // As if it had been going for ten minutes.
    const path = "'$.sittings[0].startedAt'";
    server.sql(
      `UPDATE parties SET document = json_set(document, ${path}, (document ->> ${path}) - 600000)`,
    );
    await server.restart();

    const { status, seconds = 0 } = (await ada.openLobby()).state.sitting ?? {};
    assert.equal(status, "playing");
    assert.ok(seconds >= 600 && seconds < 620, `${seconds} seconds`);
    await ada.lobby.do("name-winners", { matchId: ada.matchId, memberIds: [bo.id] });
    assert.deepEqual(ada.lobby.state.winners, ["Bo"]);
    assert.deepEqual(server.sql("SELECT * FROM matches"), []);
  });
});
