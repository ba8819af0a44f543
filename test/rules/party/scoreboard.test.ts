import assert from "node:assert/strict";
import { sittingUnderWay, type Party } from "../../../shared/party/party.ts";
import { finishSitting } from "../../../shared/party/sittings.ts";
import {
  boardOf,
  finish,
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
    assert.deepEqual(boardOf(race(four(), 1, 2, 2, 4)), [
      "1. Ada 3",
      "2. Ben 2",
      "2. Cy 2",
      "4. Di 0",
    ]);
  });

  it("gives points only for beating somebody", () => {
    const duel = () => partyOf("Ada", "Ben");
    assert.deepEqual(boardOf(race(duel(), 1, 2)), ["1. Ada 3", "2. Ben 0"]);
    assert.deepEqual(boardOf(race(duel(), 1, 1)), ["1. Ada 0", "1. Ben 0"]);
    assert.deepEqual(boardOf(race(four(), 1, 1, 3, 3)), [
      "1. Ada 3",
      "1. Ben 3",
      "3. Cy 0",
      "3. Di 0",
    ]);
  });

  it("gives someone who plays alone 3 for a win, and nothing otherwise", () => {
    const alone = () =>
      run(run(partyOf("Ada"), "Ada", "pick-game", { gameId: "blackjack" }), "Ada", "start");
    assert.deepEqual(boardOf(finish(alone(), [0])), ["1. Ada 3"]);
    assert.deepEqual(boardOf(finish(alone(), [])), ["1. Ada 0"]);
  });

  it("gives a bot nothing, and its place to nobody else", () => {
    const party = run(run(partyOf("Ada"), "Ada", "add-bot"), "Ada", "add-bot");
    assert.deepEqual(boardOf(race(party, 2, 1, 3)), ["1. Ada 2"]);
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

  it("runs across the evening, and keeps someone who has left", () => {
    const twice = playTableTop(withTableTop(race(partyOf("Ada", "Ben"), 2, 1), "Ada"), "Ben");
    assert.deepEqual(lobbyOf(run(twice, "Ben", "leave")).scoreboard, [
      { name: "Ben", badge: 1, points: 6, place: 1, hasLeft: true },
      { name: "Ada", badge: 0, points: 0, place: 2 },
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
