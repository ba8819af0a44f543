import assert from "node:assert/strict";
import { lines } from "../../../client/ui/presenter/lines/en.ts";
import { cuesOfParty } from "../../../client/ui/presenter/party-cues.ts";
import { sittingUnderWay, type Party } from "../../../shared/party/party.ts";
import { accepted } from "../../support/outcomes.ts";
import { attempt, finish, join, lobbyOf, partyOf, run, snapshotOf } from "../../support/party.ts";
import { MINUTE } from "./evening.ts";

const NAMES = ["Ada", "Ben", "Cy"];

/** The name of each cue's first pool, and whom it is about. */
function cuesBetween(before: Party, after: Party): string[] {
  return cuesOfParty(lobbyOf(before), lobbyOf(after), lines).map(({ pools: [pool], who }) => {
    const [topic] = Object.entries(lines).find(([, it]) => it === pool) ?? assert.fail();
    return who ? `${topic} ${who}` : topic;
  });
}

function vote(party: Party, name: string, choice: number, now = 0): Party {
  const gameId = lobbyOf(party, { now }).evening.choices[choice];
  return accepted(attempt(party, name, "vote-game", { gameId }, { now })).party;
}

function winFor(party: Party, winner: string): Party {
  const seat = sittingUnderWay(party)!.players.findIndex(({ name }) => name === winner);
  return finish(snapshotOf(party), [seat]);
}

describe("The presenter in the lobby", () => {
  it("greets a newcomer, and says nothing when nothing has changed", () => {
    const party = partyOf(...NAMES);
    assert.deepEqual(cuesBetween(party, party), []);
    const later = snapshotOf(party);
    join(later, "Di");
    assert.deepEqual(cuesBetween(party, later), ["arrives Di"]);
  });

  it("follows an evening from its first vote to its champion", () => {
    let party = partyOf(...NAMES);
    const step = (next: Party): string[] => {
      const cues = cuesBetween(party, next);
      party = next;
      return cues;
    };
    const allVote = (now: number) => NAMES.reduce((it, name) => vote(it, name, 0, now), party);

    assert.deepEqual(step(run(party, "Ada", "start-evening", { minutes: 30 })), ["eveningStarts"]);
    assert.deepEqual(step(vote(vote(party, "Ada", 0), "Ben", 1)), []);
    assert.deepEqual(step(vote(party, "Cy", 0)), ["outvoted Ben"]);
    assert.deepEqual(step(winFor(party, "Cy")), ["takesLead Cy", "vote"]);
    step(allVote(20 * MINUTE));
    assert.deepEqual(step(winFor(party, "Cy")), ["stillLeads Cy", "finaleVote"]);
    assert.deepEqual(step(allVote(29 * MINUTE)), ["finaleStarts"]);
    assert.deepEqual(step(winFor(party, "Cy")), ["champion Cy", "goodNight"]);
  });
});
