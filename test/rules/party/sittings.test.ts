import assert from "node:assert/strict";
import { itemAt } from "../../../shared/lists.ts";
import type { Party } from "../../../shared/party/party.ts";
import { en } from "../../../shared/text/en/index.ts";
import { refusalOf, sentenceOf } from "../../support/outcomes.ts";
import { attempt, finish, join, lobbyOf, partyOf, run, SIX } from "../../support/party.ts";

const FIRST = { matchId: "match-1" };

const start = (party: Party) => run(party, "Ada", "start");
const statuses = (party: Party) => party.sittings.map(({ status }) => status);
const seated = (party: Party) => party.sittings.at(-1)?.players.map(({ name }) => name);

function verdict(party: Party) {
  const { isDecided, winners } = lobbyOf(party);
  return isDecided ? winners : "undecided";
}

describe("Starting a match", () => {
  it('seats the players in joining order, and says "Play!"', () => {
    const party = start(partyOf("Ada", "Ben"));
    assert.deepEqual(seated(party), ["Ada", "Ben"]);
    assert.deepEqual(statuses(party), ["playing"]);
    assert.equal(en.lobby.play, "Play!");
  });

  it("says how many players are missing", () => {
    const party = partyOf();
    join(party, "Tot", { age: "4" });
    assert.equal(sentenceOf(attempt(party, "Tot", "start")), "You need 2 more player(s)!");
    join(party, "Ada");
    assert.equal(sentenceOf(attempt(party, "Tot", "start")), "You need 1 more player(s)!");
  });

  it("happens once for a double tap, and holds the game until it is over", () => {
    const party = start(partyOf("Ada", "Ben"));
    const game = { gameId: "space-race" };
    assert.equal(refusalOf(attempt(party, "Ada", "start")).code, "game-under-way");
    assert.equal(refusalOf(attempt(party, "Ada", "pick-game", game)).code, "game-under-way");
  });
});

describe("The party's winner", () => {
  const underWay = () => start(partyOf("Ada", "Ben", "Cy"));

  it("is undecided until a match has a result", () => {
    assert.equal(verdict(partyOf("Ada")), "undecided");
    assert.equal(verdict(underWay()), "undecided");
  });

  it("is whoever won the match: one, several or nobody", () => {
    assert.deepEqual(verdict(finish(underWay(), [1])), ["Ben"]);
    assert.deepEqual(verdict(finish(underWay(), [0, 2])), ["Ada", "Cy"]);
    assert.deepEqual(verdict(finish(underWay(), [])), []);
  });

  it("can be someone who has left", () => {
    assert.deepEqual(verdict(finish(run(underWay(), "Ben", "leave"), [1])), ["Ben"]);
  });

  it("is undecided again once the host plays again", () => {
    const party = start(finish(underWay(), [1]));
    assert.equal(verdict(party), "undecided");
    assert.deepEqual(statuses(party), ["finished", "playing"]);
  });
});

describe("Ending and resetting a match", () => {
  it("ends it as abandoned, with no winner", () => {
    const party = run(start(partyOf("Ada", "Ben")), "Ada", "end-match", FIRST);
    assert.deepEqual(statuses(party), ["abandoned"]);
    assert.equal(itemAt(party.sittings, 0).result, undefined);
    assert.equal(verdict(party), "undecided");
  });

  it("resets to a new match with the same seats, whoever is waiting", () => {
    const party = run(start(partyOf(...SIX, "Gus")), "Ada", "reset-match", FIRST);
    assert.deepEqual(statuses(party), ["abandoned", "playing"]);
    assert.equal(lobbyOf(party).sitting?.id, "match-2");
    assert.deepEqual(seated(party), SIX);
    assert.equal(verdict(party), "undecided");
  });

  for (const command of ["end-match", "reset-match"] as const) {
    it(`refuses a late ${command}, and so spares the next match and a result`, () => {
      const reset = run(start(partyOf("Ada", "Ben")), "Ada", "reset-match", FIRST);
      const finished = finish(start(partyOf("Ada", "Ben")), [0]);
      assert.equal(refusalOf(attempt(reset, "Ada", command, FIRST)).code, "match-over");
      assert.equal(refusalOf(attempt(finished, "Ada", command, FIRST)).code, "match-over");
    });
  }
});
