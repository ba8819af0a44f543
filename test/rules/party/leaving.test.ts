import assert from "node:assert/strict";
import { personHolding } from "../../../shared/party/party.ts";
import { join, lobbyOf, memberNamed, partyOf, playerNames, run, SIX } from "../../support/party.ts";

describe("Leaving a party", () => {
  it("frees the name, and ends the token", () => {
    const before = partyOf("Ada", "Ben");
    const party = run(before, "Ben", "leave");
    assert.equal(personHolding(party, "hash of Ben"), undefined);
    assert.notEqual(join(party, "Ben").id, memberNamed(before, "Ben").id);
  });

  it("gives the seat to whoever has waited longest", () => {
    const party = run(partyOf(...SIX, "Gus", "Hal"), "Cy", "leave");
    assert.deepEqual(playerNames(party), ["Ada", "Ben", "Di", "Ed", "Flo", "Gus"]);
  });

  it("passes the party to the longest-present person, never to a bot", () => {
    const before = run(partyOf("Ada"), "Ada", "add-bot");
    const watcher = join(before, "Wes", { playsNext: false });
    join(before, "Ben");
    const party = run(before, "Ada", "leave");
    assert.equal(party.hostId, watcher.id);
    assert.equal(lobbyOf(party).games[0]?.ownerId, watcher.id);
  });

  it("makes the next to arrive the host of an empty party", () => {
    const party = run(partyOf("Ada"), "Ada", "leave");
    const ben = join(party, "Ben");
    assert.equal(party.hostId, ben.id);
  });

  it("keeps a running match going, with the leaver's seat in it", () => {
    const started = run(partyOf("Ada", "Ben"), "Ada", "start");
    join(started, "Cy");
    const party = run(started, "Ben", "leave");
    assert.deepEqual(lobbyOf(party).sitting, lobbyOf(started).sitting);
    assert.deepEqual(playerNames(party), ["Ada"]);
  });

  it("abandons the match when the last person goes", () => {
    const started = run(run(partyOf("Ada"), "Ada", "add-bot"), "Ada", "start");
    assert.equal(run(started, "Ada", "leave").sittings[0]?.status, "abandoned");
  });
});
