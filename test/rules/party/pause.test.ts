import assert from "node:assert/strict";
import type { Party } from "../../../shared/party/party.ts";
import { accepted, refusalOf } from "../../support/outcomes.ts";
import { attempt, lobbyOf, partyOf, run, verdictFor, withTableTop } from "../../support/party.ts";

const matchId = "match-1";
const started = () => run(withTableTop(partyOf("Ada", "Ben"), "Ada"), "Ada", "start");
const clockAt = (party: Party, second: number) =>
  lobbyOf(party, { now: second * 1000 }).sitting?.seconds;

function pauseAt(party: Party, second: number, on = true): Party {
  const now = second * 1000;
  return accepted(attempt(party, "Ada", "pause-match", { matchId, on }, { now })).party;
}

describe("Pausing a table-top game", () => {
  it("stops its clock, which goes on from where it stood", () => {
    const paused = pauseAt(started(), 10);
    assert.equal(clockAt(paused, 50), 10);
    assert.equal(clockAt(pauseAt(paused, 60, false), 65), 15);
  });

  it("is the same done twice as once, and so is resuming", () => {
    const paused = pauseAt(pauseAt(started(), 10), 30);
    assert.equal(clockAt(paused, 50), 10);
    assert.equal(clockAt(pauseAt(pauseAt(paused, 60, false), 62, false), 65), 15);
  });

  it("is for the host, or whoever acts for a host who is away", () => {
    const [party, sent] = [started(), { matchId, on: true }];
    assert.equal(refusalOf(attempt(party, "Ben", "pause-match", sent)).code, "host-only");
    accepted(attempt(party, "Ben", "pause-match", sent, { actingHostId: party.members[1]?.id }));
  });

  it("lasts no longer than the game, however that ends", () => {
    const paused = pauseAt(started(), 10);
    for (const command of ["end-match", "reset-match", "name-winners"] as const) {
      const party = run(paused, "Ada", command, verdictFor(paused, "Ben"));
      assert.equal(lobbyOf(party).sitting?.isPaused, false, command);
      const late = attempt(party, "Ada", "pause-match", { matchId, on: true });
      assert.equal(refusalOf(late).code, "match-over");
    }
  });
});
