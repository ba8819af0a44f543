import assert from "node:assert/strict";
import { itemAt } from "../../../shared/lists.ts";
import { refusalOf, sentenceOf } from "../../support/outcomes.ts";
import {
  attempt,
  join,
  lobbyOf,
  memberNamed,
  partyOf,
  playerNames,
  run,
  SIX,
  withTableTop,
} from "../../support/party.ts";

const withBot = (...names: string[]) => run(partyOf(...names), "Ada", "add-bot");

describe("Bots", () => {
  it("take a seat, marked as bots and with no age", () => {
    const party = withBot("Ada");
    const { isBot, isPlaying, isOnline } = itemAt(lobbyOf(party).members, 1);
    assert.deepEqual([isBot, isPlaying, isOnline], [true, true, true]);
    assert.equal("age" in itemAt(party.members, 1), false);
  });

  it("are never too young", () => {
    const party = run(partyOf("Ada"), "Ada", "change-game", { gameId: "space-race", minAge: "18" });
    assert.equal(playerNames(run(party, "Ada", "add-bot")).length, 2);
  });

  it("go when a table-top game is picked, and cannot be added to it", () => {
    const party = withTableTop(withBot("Ada"), "Ada");
    assert.equal(party.members.length, 1);
    assert.equal(refusalOf(attempt(party, "Ada", "add-bot")).code, "no-bots");
  });

  it("give way to a waiting person when a game is picked", () => {
    const party = withBot(...SIX.slice(0, 5));
    join(party, "Flo");
    assert.deepEqual(playerNames(run(party, "Ada", "pick-game", { gameId: "space-race" })), SIX);
  });

  it("are refused at a full table", () => {
    assert.equal(
      sentenceOf(attempt(partyOf(...SIX), "Ada", "add-bot")),
      "The maximum number of players has been reached for the game at this party.",
    );
  });

  it("never take a name that is in use, however many there are", () => {
    const party = partyOf("Ada");
    for (let watchers = 0; watchers < 20; watchers++) {
      const { name } = itemAt(run(party, "Ada", "add-bot").members, party.members.length);
      join(party, name.toUpperCase(), { playsNext: false });
    }
    assert.equal(new Set(party.members.map(({ name }) => name.toLowerCase())).size, 21);
  });

  it("can be removed, once", () => {
    const before = withBot("Ada");
    const bot = { memberId: itemAt(before.members, 1).id };
    const party = run(before, "Ada", "remove-bot", bot);
    assert.deepEqual(playerNames(party), ["Ada"]);
    assert.equal(refusalOf(attempt(party, "Ada", "remove-bot", bot)).code, "already-gone");
  });

  it("are the only members that remove-bot removes", () => {
    const party = withBot("Ada", "Ben");
    const ben = { memberId: memberNamed(party, "Ben").id };
    assert.equal(refusalOf(attempt(party, "Ada", "remove-bot", ben)).code, "already-gone");
  });

  it("neither come nor go in mid-match", () => {
    const party = run(withBot("Ada"), "Ada", "start");
    const bot = { memberId: itemAt(party.members, 1).id };
    assert.equal(refusalOf(attempt(party, "Ada", "add-bot")).code, "game-under-way");
    assert.equal(refusalOf(attempt(party, "Ada", "remove-bot", bot)).code, "game-under-way");
  });

  it("give way to a waiting person when a match starts", () => {
    const party = withBot(...SIX.slice(0, 5));
    join(party, "Flo");
    const names = run(party, "Ada", "start").members.map(({ name }) => name);
    assert.deepEqual(names, SIX);
  });
});
