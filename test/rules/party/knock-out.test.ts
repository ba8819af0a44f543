import assert from "node:assert/strict";
import { optionsOf } from "../../../shared/party/board-games.ts";
import type { Party } from "../../../shared/party/party.ts";
import { refusalOf } from "../../support/outcomes.ts";
import {
  attempt,
  finish,
  join,
  lobbyOf,
  partyOf,
  playerNames,
  run,
  SIX,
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
    assert.equal(lobbyOf(partyOf(...SIX)).offersKnockOut, false);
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
