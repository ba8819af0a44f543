import assert from "node:assert/strict";
import { optionsOf } from "../../../shared/party/board-games.ts";
import type { Party } from "../../../shared/party/party.ts";
import { refusalOf } from "../../support/outcomes.ts";
import {
  about,
  attempt,
  boardOf,
  finish,
  join,
  lobbyOf,
  partyOf,
  playerNames,
  playTableTop,
  run,
  SIX,
  verdictFor,
  withAway,
  withTableTop,
} from "../../support/party.ts";

function quidditchFor(...names: string[]): Party {
  return run(partyOf(...names), "Ada", "pick-game", { gameId: "quidditch" });
}

function knockOutOf(...names: string[]): Party {
  return run(quidditchFor(...names), "Ada", "start-knock-out");
}

function play(party: Party, winners: number[]): Party {
  return finish(run(party, "Ada", "start"), winners);
}

function champion(party: Party): string | undefined {
  const final = lobbyOf(party).bracket.at(-1);
  return final?.entrants.find(({ memberId }) => memberId === final.winnerId)?.name;
}

describe("A knock-out", () => {
  it("is offered for a game of two, once more than two who are old enough want to play", () => {
    const party = quidditchFor("Ada", "Ben");
    join(party, "Kit", { age: "6" });
    join(party, "Wes", { playsNext: false });
    assert.equal(lobbyOf(party).offersKnockOut, false);
    assert.equal(refusalOf(attempt(party, "Ada", "start-knock-out")).code, "no-knock-out");
    join(party, "Cy");
    assert.equal(lobbyOf(party).offersKnockOut, true);
  });

  it("is offered for any game that two can play, and for no other", () => {
    const isOffered = (party: Party) => lobbyOf(party).offersKnockOut;
    const five = partyOf(...SIX.slice(0, 5));
    const tableTop = (minPlayers: string, maxPlayers: string) =>
      isOffered(withTableTop(five, "Ada", { minPlayers, maxPlayers }));
    assert.deepEqual([tableTop("2", "2"), tableTop("1", "4"), isOffered(five)], [true, true, true]);
    assert.deepEqual([tableTop("3", "4"), tableTop("1", "1")], [false, false]);
    assert.equal(isOffered(run(five, "Ada", "pick-game", { gameId: "mower-scores" })), false);
  });

  it("seats only two at a game that has room for more", () => {
    const party = run(run(partyOf("Ada", "Ben", "Cy"), "Ada", "add-bot"), "Ada", "start-knock-out");
    assert.deepEqual(playerNames(run(party, "Ada", "start")), ["Ada", "Ben"]);
  });

  it("scores once, by final standing, however many bouts someone has won", () => {
    // Ada wins two bouts, and loses the final to Di, who had a bye.
    const final = play(play(play(knockOutOf(...SIX.slice(0, 5)), [0]), [0]), [0]);
    assert.ok(lobbyOf(final).scoreboard.every(({ points }) => points === 0));
    const over = play(final, [1]);
    const standings = ["1. Di 3", "2. Ada 2", "3. Cy 1", "3. Ed 1", "5. Ben 0"];
    assert.deepEqual(boardOf(over), standings);
    assert.deepEqual(boardOf(run(over, "Ben", "play-next", { on: false })), standings);
    assert.deepEqual(boardOf(run(over, "Ada", "end-knock-out")), standings);
  });

  it("scores nothing if it is called off, or if no bout was played", () => {
    const begun = play(knockOutOf("Ada", "Ben", "Cy"), [0]);
    assert.deepEqual(boardOf(run(begun, "Ada", "end-knock-out")), ["1. Ada 0", "1. Ben 0"]);
    const deserted = run(run(knockOutOf("Ada", "Ben", "Cy"), "Ben", "leave"), "Cy", "leave");
    assert.deepEqual([champion(deserted), boardOf(deserted)], ["Ada", []]);
  });

  it("draws those who are away only to make up the numbers", () => {
    const drawn = (party: Party) =>
      lobbyOf(run(party, "Ada", "start-knock-out")).bracket.flatMap(({ entrants }) =>
        entrants.map(({ name }) => name),
      );
    assert.deepEqual(drawn(withAway(quidditchFor("Ada", "Ben", "Cy", "Di"), "Ben")), [
      "Ada",
      "Cy",
      "Di",
    ]);
    assert.deepEqual(drawn(withAway(quidditchFor("Ada", "Ben", "Cy"), "Ben")), [
      "Ada",
      "Cy",
      "Ben",
    ]);
  });

  it("gives a walkover for someone who is swapped out, even if their bout is a later one", () => {
    const party = knockOutOf("Ada", "Ben", "Cy", "Di");
    const without = (name: string) => run(party, "Ada", "swap-out", about(party, name));
    assert.deepEqual(playerNames(without("Ben")), ["Cy", "Di"]);
    assert.deepEqual(playerNames(play(without("Cy"), [0])), ["Ada", "Di"]);
  });

  it("follows a corrected table-top result, in its bracket and its points", () => {
    const correct = (party: Party, winner: string) =>
      run(party, "Ada", "correct-winners", verdictFor(party, winner));
    const drawn = run(withTableTop(partyOf("Ada", "Ben", "Cy"), "Ada"), "Ada", "start-knock-out");
    const final = correct(playTableTop(drawn, "Ada"), "Ben");
    assert.deepEqual(playerNames(final), ["Ben", "Cy"]);
    const over = correct(playTableTop(final, "Ben"), "Cy");
    assert.deepEqual([champion(over), boardOf(over)], ["Cy", ["1. Cy 3", "2. Ben 2", "3. Ada 0"]]);
  });

  it("seats each bout in turn, with byes, until one is left", () => {
    let party = knockOutOf("Ada", "Ben", "Cy", "Di", "Ed");
    const bouts: string[][] = [];
    while (!champion(party) || lobbyOf(party).bracket.some(({ isDecided }) => !isDecided)) {
      bouts.push(playerNames(party));
      party = play(party, [1]);
    }
    assert.deepEqual(bouts, [
      ["Ada", "Ben"],
      ["Ben", "Cy"],
      ["Di", "Ed"],
      ["Cy", "Ed"],
    ]);
    assert.equal(champion(party), "Ed");
  });

  it("plays three levels from the host's first, and goes back to the host's own after it", () => {
    const levels = (party: Party) => {
      const { firstLevel, lastLevel } = optionsOf(party, "quidditch");
      return [firstLevel, lastLevel];
    };
    const party = knockOutOf("Ada", "Ben", "Cy");
    assert.deepEqual(levels(party), [1, 3]);
    assert.deepEqual(
      levels(run(party, "Ada", "set-option", { key: "firstLevel", value: "7" })),
      [5, 7],
    );
    assert.deepEqual(levels(play(play(party, [0]), [0])), [1, 7]);
  });

  it("plays a bout again that both or neither won", () => {
    const party = play(play(knockOutOf("Ada", "Ben", "Cy"), [0, 1]), []);
    assert.deepEqual(playerNames(party), ["Ada", "Ben"]);
  });

  it("gives a walkover when someone leaves, and seats no newcomer", () => {
    const party = run(knockOutOf("Ada", "Ben", "Cy", "Di"), "Ben", "leave");
    join(party, "Ed");
    assert.deepEqual(playerNames(party), ["Cy", "Di"]);
    assert.deepEqual(playerNames(play(party, [0])), ["Ada", "Cy"]);
  });

  it("keeps a seat for someone who stops waiting in mid-match, until that match is over", () => {
    const playing = run(knockOutOf("Ada", "Ben", "Cy"), "Ada", "start");
    const party = run(playing, "Ben", "play-next", { on: false });
    assert.deepEqual(playerNames(party), ["Ada", "Ben"]);
    assert.equal(champion(finish(party, [1])), "Cy");
  });

  it("ends when the host calls it off or picks another game", () => {
    const party = knockOutOf("Ada", "Ben", "Cy");
    assert.deepEqual(lobbyOf(run(party, "Ada", "end-knock-out")).bracket, []);
    assert.deepEqual(lobbyOf(run(party, "Ada", "pick-game", { gameId: "space-race" })).bracket, []);
    assert.equal(refusalOf(attempt(party, "Ben", "end-knock-out")).code, "host-only");
  });
});
