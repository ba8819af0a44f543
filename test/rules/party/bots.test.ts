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
  withBox,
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
    const party = partyOf("Ada");
    withBox(party, { minAge: 18 }, () => {
      assert.equal(playerNames(run(party, "Ada", "add-bot")).length, 2);
    });
  });

  it("are refused at a full table", () => {
    assert.equal(
      sentenceOf(attempt(partyOf(...SIX), "Ada", "add-bot")),
      "The maximum number of players has been reached for the game at this party.",
    );
  });

  it("never take a name that is in use, however many there are", () => {
    const favourite = itemAt(withBot("Ada").members, 1).name;
    let party = partyOf("Ada", favourite.toUpperCase());
    withBox(party, { maxPlayers: 20 }, () => {
      for (let bots = 0; bots < 18; bots++) party = run(party, "Ada", "add-bot");
    });
    assert.equal(new Set(playerNames(party).map((name) => name.toLowerCase())).size, 20);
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
