import assert from "node:assert/strict";
import { sittingUnderWay, type Party } from "../../../shared/party/party.ts";
import { finishSitting } from "../../../shared/party/sittings.ts";
import {
  finish,
  join,
  lobbyOf,
  partyOf,
  playTableTop,
  run,
  withTableTop,
} from "../../support/party.ts";

/** Plays a race that ends with these places, by seat. */
function race(before: Party, ...places: number[]): Party {
  const party = run(before, "Ada", "start");
  const winners = places.flatMap((place, seat) => (place === 1 ? [seat] : []));
  finishSitting(party, sittingUnderWay(party) ?? assert.fail(), { places, winners });
  return party;
}

const boardOf = (party: Party) =>
  lobbyOf(party).scoreboard.map(({ place, name, points }) => `${place}. ${name} ${points}`);
const four = () => partyOf("Ada", "Ben", "Cy", "Di");

describe("The scoreboard", () => {
  it("gives 3 points for a win, 2 for second and 1 for third", () => {
    assert.deepEqual(boardOf(race(four(), 4, 3, 2, 1)), [
      "1. Di 3",
      "2. Cy 2",
      "3. Ben 1",
      "4. Ada 0",
    ]);
  });

  it("lets equals share a place", () => {
    assert.deepEqual(boardOf(race(four(), 1, 1, 3, 3)), [
      "1. Ada 3",
      "1. Ben 3",
      "3. Cy 1",
      "3. Di 1",
    ]);
  });

  it("gives a bot nothing, and its place to nobody else", () => {
    assert.deepEqual(boardOf(race(run(partyOf("Ada"), "Ada", "add-bot"), 2, 1)), ["1. Ada 2"]);
  });

  it("scores only the winners of a table-top game", () => {
    const party = playTableTop(withTableTop(partyOf("Ada", "Ben"), "Ada"), "Ben");
    assert.deepEqual(boardOf(party), ["1. Ben 3", "2. Ada 0"]);
  });

  it("scores nothing for a game that nobody won, is under way or was ended early", () => {
    const started = () => run(partyOf("Ada", "Ben"), "Ada", "start");
    assert.deepEqual(boardOf(finish(started(), [])), ["1. Ada 0", "1. Ben 0"]);
    assert.deepEqual(boardOf(started()), []);
    assert.deepEqual(boardOf(run(started(), "Ada", "end-match", { matchId: "match-1" })), []);
  });

  it("runs across the evening, also for someone who leaves and comes back", () => {
    const party = run(race(partyOf("Ada", "Ben"), 1, 2), "Ben", "leave");
    join(party, "ben");
    assert.deepEqual(boardOf(playTableTop(withTableTop(party, "Ada"), "ben")), [
      "1. ben 5",
      "2. Ada 3",
    ]);
  });

  it("lists the games that are over, in order, with their winners", () => {
    const party = playTableTop(withTableTop(race(partyOf("Ada", "Ben"), 1, 2), "Ada"), "Ben");
    assert.deepEqual(
      lobbyOf(run(party, "Ada", "start")).history.map(({ gameId, title, winners }) => [
        title || gameId,
        winners,
      ]),
      [
        ["space-race", ["Ada"]],
        ["Pictionary", ["Ben"]],
      ],
    );
  });
});
