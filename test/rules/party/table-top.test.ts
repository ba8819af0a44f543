import assert from "node:assert/strict";
import type { Party } from "../../../shared/party/party.ts";
import { accepted, refusalOf, sentenceOf } from "../../support/outcomes.ts";
import {
  attempt,
  join,
  lobbyOf,
  partyOf,
  playTableTop,
  run,
  verdictFor,
  withTableTop,
} from "../../support/party.ts";

const picked = () => withTableTop(partyOf("Ioannis", "Adrian"), "Adrian");
const started = () => run(picked(), "Ioannis", "start");
const name = (party: Party, ...winners: string[]) =>
  attempt(party, "Ioannis", "name-winners", verdictFor(party, ...winners));

describe("Playing a table-top game", () => {
  it("takes its minimum of players", () => {
    const party = withTableTop(partyOf("Ada"), "Ada", { minPlayers: "4" });
    assert.equal(sentenceOf(attempt(party, "Ada", "start")), "You need 3 more player(s)!");
  });

  it("runs a clock from the start, which is never negative", () => {
    const { party } = accepted(attempt(picked(), "Ioannis", "start", {}, { now: 5000 }));
    assert.equal(lobbyOf(party, { now: 95_999 }).sitting?.seconds, 90);
    assert.equal(lobbyOf(party, { now: 0 }).sitting?.seconds, 0);
  });

  it("ends when the winner is named, once", () => {
    const party = playTableTop(picked(), "Ioannis");
    assert.deepEqual([party.winners, lobbyOf(party).sitting?.status], [["Ioannis"], "finished"]);
    assert.equal(
      sentenceOf(name(party, "Adrian")),
      "The winner has already been decided! It was Ioannis.",
    );
  });

  it("is decided for good by a shared win, or by nobody winning", () => {
    assert.match(
      sentenceOf(name(playTableTop(picked(), "Adrian", "Ioannis"))),
      /It was Ioannis and Adrian\.$/,
    );
    assert.match(sentenceOf(name(playTableTop(picked()), "Adrian")), /It was nobody\.$/);
  });

  it("has a new winner each time, whom a late tap cannot name", () => {
    const first = playTableTop(picked(), "Ioannis");
    const second = run(first, "Ioannis", "start");
    const late = attempt(second, "Ioannis", "name-winners", verdictFor(first, "Ioannis"));
    assert.equal(refusalOf(late).code, "already-decided");
    assert.deepEqual(accepted(name(second, "Adrian", "Adrian")).party.winners, ["Adrian"]);
  });

  it("cannot be won by someone who did not play, even jointly", () => {
    const party = started();
    join(party, "Late");
    for (const winners of [["Late"], ["Adrian", "Late"]]) {
      assert.equal(
        sentenceOf(name(party, ...winners)),
        "The player didn't even play the game so cannot win!",
      );
    }
  });

  it("has no winner before it starts, or once it is abandoned", () => {
    const abandoned = run(started(), "Ioannis", "end-match", { matchId: "match-1" });
    for (const party of [picked(), abandoned])
      assert.equal(refusalOf(name(party, "Adrian")).code, "match-over");
  });

  it("is the only kind whose winner the host names", () => {
    const race = run(partyOf("Ioannis", "Adrian"), "Ioannis", "start");
    assert.equal(refusalOf(name(race, "Ioannis")).code, "game-under-way");
  });
});
