import assert from "node:assert/strict";
import type { Party } from "../../../shared/party/party.ts";
import { refusalOf, sentenceOf } from "../../support/outcomes.ts";
import {
  about,
  attempt,
  audienceNames,
  finish,
  join,
  partyOf,
  playerNames,
  playTableTop,
  run,
  SIX,
  toldTo,
  whyWatching,
  withTableTop,
} from "../../support/party.ts";

const TOO_YOUNG = "The player does not meet the age requirements for the board game at this party.";

const start = (party: Party) => run(party, "Ada", "start");
const seated = (party: Party) => party.sittings.at(-1)?.players.map(({ name }) => name);
const places = (party: Party, ...names: string[]) =>
  names.map((name) => toldTo(party, name).placeInLine);
const eight = () => partyOf(...SIX, "Gus", "Hal");
const swap = (party: Party, way: "in" | "out", name: string) =>
  run(party, "Ada", `swap-${way}`, about(party, name));

describe("The line for a seat", () => {
  it("lets someone who arrives in mid-match watch now and play next", () => {
    const party = start(partyOf("Ada", "Ben"));
    join(party, "Cy");
    assert.deepEqual(audienceNames(party), ["Cy"]);
    assert.deepEqual(playerNames(finish(party, [0])), ["Ada", "Ben", "Cy"]);
  });

  it("puts those who watched ahead of those who played", () => {
    const party = finish(start(partyOf(...SIX, "Gus", "Hal")), [0]);
    assert.deepEqual(playerNames(party), ["Ada", "Ben", "Cy", "Di", "Gus", "Hal"]);
    assert.deepEqual(seated(start(party)), playerNames(party));
  });

  it("passes on a seat that is given up, and sends the giver to the back", () => {
    let party = run(partyOf(...SIX, "Gus", "Hal"), "Ben", "play-next", { on: false });
    assert.deepEqual(audienceNames(party), ["Ben", "Hal"]);
    party = run(run(party, "Ben", "play-next", { on: true }), "Cy", "leave");
    assert.deepEqual(audienceNames(party), ["Ben"]);
  });

  it("keeps someone who bows out in mid-match seated until the next", () => {
    const party = run(start(partyOf("Ada", "Ben", "Cy")), "Cy", "play-next", { on: false });
    assert.deepEqual(playerNames(party), ["Ada", "Ben", "Cy"]);
    assert.deepEqual(seated(start(finish(party, [0]))), ["Ada", "Ben"]);
  });

  it("goes all the way round a small table", () => {
    let party = withTableTop(partyOf(...SIX.slice(0, 5)), "Ada", { maxPlayers: "2" });
    const tables = [];
    for (let games = 0; games < 4; games++)
      tables.push(seated((party = playTableTop(party)))?.join());
    assert.deepEqual(tables, ["Ada,Ben", "Cy,Di", "Ada,Ed", "Ben,Cy"]);
  });

  it("tells each who waits their place, and gives none to a player, a watcher or a child", () => {
    const party = partyOf(...SIX, "Gus");
    join(party, "Tot", { age: "4" });
    join(party, "Wes", { playsNext: false });
    join(party, "Hal");
    assert.deepEqual(places(party, "Gus", "Hal"), [1, 2]);
    assert.deepEqual(places(party, "Ada", "Tot", "Wes"), [undefined, undefined, undefined]);
    assert.deepEqual(places(run(party, "Wes", "play-next", { on: true }), "Wes"), [3]);
  });

  it("costs nobody their place for a second tap on Play next", () => {
    assert.deepEqual(places(run(eight(), "Gus", "play-next", { on: true }), "Gus", "Hal"), [1, 2]);
  });

  it("keeps a child's place until there is a game for their age", () => {
    const before = partyOf(...SIX);
    join(before, "Kid", { age: "7" });
    const party = playTableTop(withTableTop(before, "Ada", { maxPlayers: "7" }));
    assert.equal(whyWatching(party, "Kid"), TOO_YOUNG);
    assert.deepEqual(audienceNames(run(party, "Ada", "pick-game", { gameId: "space-race" })), [
      "Flo",
    ]);
  });
});

describe("Swapping", () => {
  it("someone in unseats the last to have been seated, who is then first in line", () => {
    const party = swap(eight(), "in", "Hal");
    assert.deepEqual(places(party, "Flo", "Gus"), [1, 2]);
    assert.deepEqual(seated(start(party)), ["Ada", "Ben", "Cy", "Di", "Ed", "Hal"]);
  });

  it("a watcher in unseats a bot before a person", () => {
    const party = run(partyOf(...SIX.slice(0, 5)), "Ada", "add-bot");
    join(party, "Flo", { playsNext: false });
    assert.deepEqual(playerNames(swap(party, "in", "Flo")), SIX);
  });

  it("never seats someone too young", () => {
    const party = partyOf("Ada");
    join(party, "Tot", { age: "4" });
    assert.equal(sentenceOf(attempt(party, "Ada", "swap-in", about(party, "Tot"))), TOO_YOUNG);
  });

  it("someone out passes their seat down the line, for one game", () => {
    const party = start(swap(eight(), "out", "Ben"));
    assert.deepEqual(audienceNames(party), ["Ben", "Hal"]);
    assert.deepEqual(toldTo(party, "Ben").whyWatching, { code: "sitting-out" });
    assert.deepEqual(audienceNames(finish(party, [0])), ["Flo", "Gus"]);
  });

  it("one out and another in exchanges just those two", () => {
    const party = swap(swap(eight(), "out", "Ben"), "in", "Hal");
    assert.deepEqual(audienceNames(start(party)), ["Ben", "Gus"]);
  });

  it("someone out is undone by swapping them in", () => {
    assert.deepEqual(playerNames(swap(swap(eight(), "out", "Ben"), "in", "Ben")), SIX);
  });

  it("waits for the game to end", () => {
    const party = start(eight());
    for (const command of ["swap-in", "swap-out"] as const) {
      assert.equal(
        refusalOf(attempt(party, "Ada", command, about(party, "Gus"))).code,
        "game-under-way",
      );
    }
  });
});
