import assert from "node:assert/strict";
import { lobbyOf, partyOf, run } from "../../support/party.ts";

describe("A player's own pick", () => {
  it("gives way when they come back to a table where two others have it", () => {
    let party = run(partyOf("Ada", "Ben", "Cy"), "Ada", "pick-game", { gameId: "mower" });
    party = run(party, "Cy", "choose", { choice: "daisy" });
    party = run(party, "Cy", "play-next", { on: false });
    for (const name of ["Ada", "Ben"]) party = run(party, name, "choose", { choice: "daisy" });
    party = run(party, "Cy", "play-next", { on: true });
    assert.deepEqual(
      lobbyOf(party).members.map(({ pick }) => pick),
      ["daisy", "daisy", "zoomer"],
    );
  });
});
