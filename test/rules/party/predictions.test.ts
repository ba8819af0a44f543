import assert from "node:assert/strict";
import type { Party } from "../../../shared/party/party.ts";
import { accepted, refusalOf } from "../../support/outcomes.ts";
import { about, attempt, finish, join, lobbyOf, partyOf, run } from "../../support/party.ts";
import { verdictFor, withTableTop } from "../../support/party.ts";

const latest = (party: Party) => ({ matchId: party.sittings.at(-1)?.id ?? "" });

function tryCall(party: Party, who: string, winner: string, now = 0) {
  return attempt(party, who, "predict", { ...latest(party), ...about(party, winner) }, { now });
}

const call = (...args: Parameters<typeof tryCall>) => accepted(tryCall(...args)).party;
const whyNot = (...args: Parameters<typeof tryCall>) => refusalOf(tryCall(...args)).code;
const tableOf = (party: Party) =>
  lobbyOf(party).prophets.map((it) => `${it.place}. ${it.name} ${it.right}/${it.made}`);

/** Ada and Ben have seats, and Cy, Di and Ed watch. */
function withAudience(): Party {
  const party = partyOf("Ada", "Ben");
  for (const name of ["Cy", "Di", "Ed"]) join(party, name, { playsNext: false, browserHash: name });
  return party;
}

const race = () => run(withAudience(), "Ada", "start");
const pictionary = () => run(withTableTop(withAudience(), "Ada"), "Ada", "start");

describe("Predicting the winner", () => {
  it("ranks the prophets by true predictions, and then by fewest false ones", () => {
    let party = finish(call(call(race(), "Cy", "Ben"), "Di", "Ada"), [0]);
    assert.deepEqual(tableOf(party), ["1. Di 1/1", "2. Cy 0/1"]);
    party = finish(call(call(run(party, "Ada", "start"), "Cy", "Ben"), "Ed", "Ben"), [1]);
    assert.deepEqual(tableOf(party), ["1. Di 1/1", "1. Ed 1/1", "3. Cy 1/2"]);
  });

  it("is true of any of several winners", () => {
    assert.deepEqual(tableOf(finish(call(race(), "Cy", "Ben"), [0, 1])), ["1. Cy 1/1"]);
  });

  it("is for those with no seat, about someone who has one, while the match is on", () => {
    assert.equal(whyNot(race(), "Ada", "Ben"), "watchers-only");
    assert.equal(whyNot(race(), "Cy", "Di"), "not-in-the-match");
    assert.equal(whyNot(withAudience(), "Cy", "Ada"), "match-over");
    assert.equal(whyNot(finish(race(), [0]), "Cy", "Ada"), "match-over");
  });

  it("needs rivals", () => {
    const party = run(withAudience(), "Ben", "play-next", { on: false });
    for (const gameId of ["blackjack", "mower-scores"]) {
      const alone = run(run(party, "Ada", "pick-game", { gameId }), "Ada", "start");
      assert.equal(whyNot(alone, "Cy", "Ada"), "nothing-to-predict");
      assert.equal(lobbyOf(alone).sitting?.predictUntil, 0);
    }
  });

  it("is final, and counts once however often it is sent", () => {
    const party = call(call(race(), "Cy", "Ada"), "Cy", "Ada", 999_000);
    assert.equal(whyNot(party, "Cy", "Ben"), "already-predicted");
    assert.deepEqual(tableOf(finish(party, [0])), ["1. Cy 1/1"]);
  });

  it("closes after a quarter of the game's minutes, and after 30 s at the soonest", () => {
    const quick = run(withTableTop(withAudience(), "Ada", { minutes: "1" }), "Ada", "start");
    for (const [party, ms] of [
      [pictionary(), 450_000],
      [quick, 30_000],
    ] as const) {
      assert.equal(lobbyOf(party).sitting?.predictUntil, ms);
      call(party, "Cy", "Ada", ms - 1);
      assert.equal(whyNot(party, "Cy", "Ada", ms), "predictions-closed");
    }
  });

  it("closes sooner for a match of fewer rounds, as they were at its start", () => {
    const setRounds = (party: Party, value: string) =>
      run(party, "Ada", "set-option", { key: "rounds", value });
    const picked = run(withAudience(), "Ada", "pick-game", {
      gameId: "blackjack",
      mode: "showdown",
    });
    const party = setRounds(run(setRounds(picked, "6"), "Ada", "start"), "50");
    assert.equal(lobbyOf(party).sitting?.predictUntil, 60_000);
  });

  it("is not kept open by writing more minutes on a built-in game's box", () => {
    const party = run(withAudience(), "Ada", "change-game", {
      gameId: "space-race",
      minutes: "99",
    });
    assert.equal(whyNot(run(party, "Ada", "start"), "Cy", "Ada", 30_000), "predictions-closed");
  });

  it("stops its clock during a pause, which opens nothing that has closed", () => {
    const pause = (party: Party, on: boolean, now: number) =>
      accepted(attempt(party, "Ada", "pause-match", { ...latest(party), on }, { now })).party;
    const paused = pause(race(), true, 10_000);
    call(paused, "Cy", "Ada", 90_000);
    assert.equal(lobbyOf(pause(paused, false, 100_000)).sitting?.predictUntil, 120_000);

    const late = pause(race(), true, 31_000);
    assert.equal(lobbyOf(late).sitting?.predictUntil, 0);
    assert.equal(whyNot(late, "Cy", "Ada", 32_000), "predictions-closed");
    assert.equal(whyNot(pause(late, false, 50_000), "Cy", "Ada", 50_000), "predictions-closed");
  });

  it("counts for nothing when nobody wins, and starts afresh after a reset", () => {
    const party = call(race(), "Cy", "Ada");
    assert.deepEqual(tableOf(run(party, "Ada", "end-match", latest(party))), []);
    const again = call(run(party, "Ada", "reset-match", latest(party)), "Cy", "Ben");
    assert.deepEqual(tableOf(finish(again, [1])), ["1. Cy 1/1"]);
    assert.deepEqual(tableOf(finish(party, [])), []);
  });

  it("follows a corrected result", () => {
    let party = call(call(pictionary(), "Cy", "Ada"), "Di", "Ben");
    party = run(party, "Ada", "name-winners", verdictFor(party, "Ada"));
    party = run(party, "Ada", "correct-winners", verdictFor(party, "Ben"));
    assert.deepEqual(tableOf(party), ["1. Di 1/1", "2. Cy 0/1"]);
    assert.deepEqual(tableOf(run(party, "Ada", "correct-winners", verdictFor(party))), []);
  });

  it("stands for someone who leaves, and is theirs when they come back", () => {
    const party = run(call(race(), "Cy", "Ada"), "Cy", "leave");
    const over = finish(run(party, "Ada", "lock", { on: false }), [0]);
    assert.equal(lobbyOf(over).prophets[0]?.hasLeft, true);
    join(party, "CY", { browserHash: "Cy" });
    assert.equal(whyNot(party, "CY", "Ben"), "already-predicted");
    assert.deepEqual(tableOf(finish(party, [0])), ["1. CY 1/1"]);
  });

  it("gives no second guess from another browser, and adds up once the host says who it is", () => {
    let party = run(finish(call(race(), "Cy", "Ada"), [0]), "Ada", "start");
    party = run(call(party, "Cy", "Ada"), "Cy", "leave");
    join(party, "Cy", { playsNext: false });
    assert.equal(whyNot(party, "Cy", "Ben"), "already-predicted");
    party = run(finish(party, [1]), "Ada", "answer-namesake", {
      ...about(party, "Cy"),
      approve: true,
    });
    assert.deepEqual(tableOf(party), ["1. Cy 1/2"]);
  });
});
