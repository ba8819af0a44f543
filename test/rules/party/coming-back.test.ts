import assert from "node:assert/strict";
import type { Party } from "../../../shared/party/party.ts";
import { refusalOf } from "../../support/outcomes.ts";
import {
  about,
  attempt,
  boardOf,
  finish,
  join,
  knock,
  lobbyOf,
  partyOf,
  PICTIONARY,
  playerNames,
  run,
} from "../../support/party.ts";

const PHONE = { browserHash: "Ben's phone" };

/** Ben has won a race, brought crisps and a game, and stopped sharing. */
function bensEvening(): Party {
  let party = partyOf("Ada");
  join(party, "Ben", PHONE);
  party = run(party, "Ben", "add-snack", { description: "Crisps", cost: "6" });
  party = run(run(party, "Ben", "bring-game", PICTIONARY), "Ben", "share-snacks", { on: false });
  return finish(run(party, "Ada", "start"), [1]);
}

function belongingsOf(party: Party, name: string) {
  const { memberId } = about(party, name);
  const { snacks, games, members } = lobbyOf(party);
  return {
    badge: members.find(({ id }) => id === memberId)?.badge,
    hasSnack: snacks[0]?.keeperId === memberId,
    hasGame: games.at(-1)?.ownerId === memberId,
  };
}

const ALL_OF_BENS = { badge: 1, hasSnack: true, hasGame: true };

describe("Someone who leaves and joins again", () => {
  it("is who they were, in the same browser", () => {
    const party = run(bensEvening(), "Ben", "leave");
    assert.equal(join(party, "ben", PHONE).sharesSnacks, false);
    assert.deepEqual(belongingsOf(party, "ben"), ALL_OF_BENS);
    assert.deepEqual([boardOf(party), lobbyOf(party).namesakeIds], [["1. ben 3", "2. Ada 0"], []]);
  });

  it("has their seat again in a game that is still under way", () => {
    const party = run(run(bensEvening(), "Ada", "start"), "Ben", "leave");
    join(party, "Ben", PHONE);
    assert.deepEqual(playerNames(party), ["Ada", "Ben"]);
  });

  it("cannot take that seat with an age that is too young for the game", () => {
    const party = run(run(bensEvening(), "Ada", "start"), "Ben", "leave");
    join(party, "Ben", { ...PHONE, age: "4" });
    const same = { ...about(party, "Ben"), approve: true };
    assert.deepEqual(attempt(party, "Ada", "answer-namesake", same), {
      refusal: { code: "too-young" },
    });
    assert.deepEqual(playerNames(party), ["Ada"]);
  });

  it("is someone new under another name, since a phone can be lent", () => {
    const party = run(bensEvening(), "Ben", "leave");
    join(party, "Cy", PHONE);
    assert.deepEqual(belongingsOf(party, "Cy"), { badge: 2, hasSnack: false, hasGame: false });
  });

  it("stays muted in that browser under any name, until the host lifts it", () => {
    const evening = bensEvening();
    let party = run(
      run(evening, "Ada", "mute", { ...about(evening, "Ben"), on: true }),
      "Ben",
      "leave",
    );
    assert.equal(join(party, "Cy", { browserHash: "another" }).isMuted, false);
    assert.equal(join(party, "Benny", PHONE).isMuted, true);
    party = run(party, "Ada", "mute", { ...about(party, "Benny"), on: false });
    assert.equal(join(party, "Ben", PHONE).isMuted, false);
  });
});

describe("A newcomer with the name of someone who left", () => {
  function withNamesake(): Party {
    const party = run(bensEvening(), "Ben", "leave");
    join(party, "Ben", { browserHash: "another" });
    return finish(run(party, "Ada", "start"), [1]);
  }
  const answer = (party: Party, approve: boolean) =>
    run(party, "Ada", "answer-namesake", { ...about(party, "Ben"), approve });

  it("inherits nothing, before the host has answered or after a no", () => {
    const waiting = withNamesake();
    assert.deepEqual(lobbyOf(waiting).namesakeIds, [about(waiting, "Ben").memberId]);
    for (const party of [waiting, answer(waiting, false)]) {
      assert.deepEqual(belongingsOf(party, "Ben"), { badge: 2, hasSnack: false, hasGame: false });
      assert.deepEqual(boardOf(party), ["1. Ben 3", "1. Ben 3", "3. Ada 0"]);
    }
    assert.deepEqual(lobbyOf(answer(waiting, false)).namesakeIds, []);
  });

  it("has their points, credit and badge once the host says that it is the same person", () => {
    const party = answer(withNamesake(), true);
    assert.deepEqual(belongingsOf(party, "Ben"), ALL_OF_BENS);
    assert.deepEqual(boardOf(party), ["1. Ben 6", "2. Ada 0"]);
    assert.deepEqual(lobbyOf(party).payments, [{ from: "Ada", to: "Ben", pennies: 300 }]);
  });

  it("cannot say so themselves", () => {
    const party = withNamesake();
    const claim = { ...about(party, "Ben"), approve: true };
    assert.equal(refusalOf(attempt(party, "Ben", "answer-namesake", claim)).code, "host-only");
  });

  it("is not asked about if the other left nothing behind", () => {
    const party = run(partyOf("Ada", "Ben"), "Ben", "leave");
    join(party, "Ben");
    assert.deepEqual(lobbyOf(party).namesakeIds, []);
  });
});

describe("A name that could pass for a member's", () => {
  it("is refused as taken", () => {
    const party = partyOf("Anna", "Zoë", "Топ");
    for (const name of [
      "\u0410nna",
      "\u0430nn\u0430",
      "\u0391NNA",
      "Z\u043Eë",
      "\u0396o\u0451",
      "топ",
    ]) {
      assert.equal(refusalOf(knock(party, name)).code, "already-playing", name);
    }
  });

  it("is not one that merely resembles it", () => {
    const party = partyOf("Anna", "Zoë", "Marnie", "Ian");
    for (const name of ["Анна", "Zoe", "Mamie", "Lan", "Hanna"])
      assert.equal(join(party, name).name, name);
  });
});
