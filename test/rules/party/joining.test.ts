import assert from "node:assert/strict";
import { range } from "../../../shared/lists.ts";
import { personHolding } from "../../../shared/party/party.ts";
import { addPlayer } from "../../../shared/party/seats.ts";
import { refusalOf, sentenceOf } from "../../support/outcomes.ts";
import {
  attempt,
  audienceNames,
  join,
  knock,
  memberNamed,
  partyOf,
  playerNames,
  run,
  SIX,
  snapshotOf,
  whyWatching,
} from "../../support/party.ts";

const TOO_YOUNG = "The player does not meet the age requirements for the board game at this party.";
const ALREADY_PLAYING = "The player is already playing the game at this party.";
const TABLE_FULL = "The maximum number of players has been reached for the game at this party.";

describe("Joining a party", () => {
  it("makes the creator its host and first player, with Space Race picked", () => {
    const party = partyOf("Ada", "Ben");
    assert.equal(party.hostId, memberNamed(party, "Ada").id);
    assert.deepEqual(playerNames(party), ["Ada", "Ben"]);
    assert.equal(party.gameId, "space-race");
  });

  it("seats a child of exactly the minimum age", () => {
    const party = partyOf("Ada");
    join(party, "Kid", { age: "5" });
    assert.deepEqual(playerNames(party), ["Ada", "Kid"]);
    assert.equal(whyWatching(party, "Kid"), undefined);
  });

  it("puts someone too young in the audience, and tells them why", () => {
    const party = partyOf("Ada");
    join(party, "Tot", { age: "4" });
    assert.deepEqual(audienceNames(party), ["Tot"]);
    assert.equal(whyWatching(party, "Tot"), TOO_YOUNG);
  });

  it("leaves a host who is too young to play in charge", () => {
    const party = partyOf();
    const host = join(party, "Tot", { age: "4" });
    join(party, "Ada");
    join(party, "Ben");
    assert.equal(party.hostId, host.id);
    assert.deepEqual(playerNames(run(party, "Tot", "start")), ["Ada", "Ben"]);
  });

  it("puts the seventh in the audience, and tells them why", () => {
    const party = partyOf(...SIX, "Gus");
    assert.deepEqual(playerNames(party), SIX);
    assert.equal(whyWatching(party, "Gus"), TABLE_FULL);
  });

  it("checks age first, then who is playing, then the number of seats", () => {
    const party = partyOf(...SIX, "Gus");
    const seat = (name: string) => sentenceOf(addPlayer(party, memberNamed(party, name)));
    assert.equal(seat("Ada"), ALREADY_PLAYING);
    assert.equal(seat("Gus"), TABLE_FULL);
    // The command would deal the seats again, and leave nobody both seated and too young.
    party.boxChanges["space-race"] = { minAge: 31 };
    assert.equal(seat("Ada"), TOO_YOUNG);
    assert.equal(seat("Gus"), TOO_YOUNG);
  });

  it("refuses the name of a player, a watcher or a bot, whoever asks for it", () => {
    const party = run(partyOf("Ada"), "Ada", "add-bot");
    join(party, "Wes", { playsNext: false });
    const before = snapshotOf(party);
    assert.equal(before.members.length, 3);
    for (const { name } of before.members) {
      for (const arrival of [{}, { age: "4" }, { playsNext: false }]) {
        assert.equal(sentenceOf(knock(party, name, arrival)), ALREADY_PLAYING);
      }
    }
    assert.deepEqual(party, before);
  });

  it("refuses a name in use even when the table is full", () => {
    assert.equal(sentenceOf(knock(partyOf(...SIX), "ADA ")), ALREADY_PLAYING);
  });

  it("treats __proto__ and constructor as names like any other", () => {
    const party = partyOf("__proto__", "constructor");
    assert.deepEqual(playerNames(run(party, "__proto__", "start")), ["__proto__", "constructor"]);
    assert.equal(sentenceOf(knock(party, "__proto__")), ALREADY_PLAYING);
  });

  it("names the field at fault, and lets nobody in", () => {
    const party = partyOf();
    assert.deepEqual(refusalOf(knock(party, "\u200B")), { code: "text-missing", field: "name" });
    for (const age of ["0", "121"]) {
      assert.deepEqual(refusalOf(knock(party, "Ada", { age })), {
        code: "not-in-range",
        field: "age",
        min: 1,
        max: 120,
      });
    }
    assert.deepEqual(party, partyOf());
  });

  it("gives no seat and no excuse to someone who came to watch", () => {
    const party = partyOf("Ada");
    join(party, "Wes", { playsNext: false });
    assert.deepEqual(audienceNames(party), ["Wes"]);
    assert.equal(whyWatching(party, "Wes"), undefined);
  });

  it("has room for 200 members, and names that limit to the next", () => {
    const party = partyOf(...range(200).map((number) => `Guest ${number}`));
    assert.match(sentenceOf(knock(party, "Late")), /\b200\b/);
    assert.match(sentenceOf(attempt(party, "Guest 0", "add-bot")), /\b200\b/);
  });

  it("knows a person by their token, and nobody by a missing one", () => {
    const party = run(partyOf("Ada", "Ben"), "Ada", "add-bot");
    assert.equal(personHolding(party, "hash of Ben")?.name, "Ben");
    assert.equal(personHolding(party, "hash of Cy"), undefined);
    assert.equal(personHolding(party, undefined), undefined);
  });
});
