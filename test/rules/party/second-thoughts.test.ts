import assert from "node:assert/strict";
import { range } from "../../../shared/lists.ts";
import type { CommandName } from "../../../shared/party/commands.ts";
import type { Party } from "../../../shared/party/party.ts";
import { accepted, refusalOf } from "../../support/outcomes.ts";
import {
  attempt,
  boardOf,
  lobbyOf,
  partyOf,
  PICTIONARY,
  playerNames,
  playTableTop,
  run,
  verdictFor,
  withTableTop,
} from "../../support/party.ts";

const CRISPS = { description: "Crisps", cost: "2" };

function withSnacks(party: Party, count: number): Party {
  return range(count).reduce(
    (it, at) => run(it, "Ben", "add-snack", { description: `Snack ${at}`, cost: "1" }),
    party,
  );
}

describe("A snack that was taken back", () => {
  const first = (party: Party) => ({ snackId: party.snacks[0]!.id });

  it("is put back where it was, once however often that is asked", () => {
    const before = withSnacks(partyOf("Ada", "Ben"), 3);
    const taken = run(before, "Ben", "take-back-snack", first(before));
    assert.equal(
      refusalOf(attempt(taken, "Ada", "restore-snack", first(before))).code,
      "not-your-snack",
    );
    const restored = run(taken, "Ben", "restore-snack", first(before));
    assert.deepEqual(
      lobbyOf(run(restored, "Ben", "restore-snack", first(before))),
      lobbyOf(before),
    );
  });

  it("is put back on a table that a smaller game has overfilled, but not once its room is taken", () => {
    const full = withSnacks(partyOf("Ada", "Ben"), 12);
    const taken = run(full, "Ben", "take-back-snack", first(full));
    const smaller = run(taken, "Ada", "pick-game", { gameId: "quidditch" });
    assert.equal(run(smaller, "Ben", "restore-snack", first(full)).snacks.length, 12);
    const refilled = withSnacks(taken, 1);
    assert.equal(
      refusalOf(attempt(refilled, "Ben", "restore-snack", first(full))).code,
      "enough-snacks",
    );
  });
});

describe("A table-top game's result", () => {
  const played = (...winners: string[]) =>
    playTableTop(withTableTop(partyOf("Ada", "Ben"), "Ada"), ...winners);

  it("can be corrected by the host, and its points follow", () => {
    for (const wrong of [played("Ada"), played()]) {
      const party = run(wrong, "Ada", "correct-winners", verdictFor(wrong, "Ben"));
      const { winners, history } = lobbyOf(party);
      assert.deepEqual([winners, history.at(-1)?.winners], [["Ben"], ["Ben"]]);
      assert.deepEqual(boardOf(party), ["1. Ben 3", "2. Ada 0"]);
    }
  });

  it("stands once another game has started", () => {
    const party = played("Ada");
    const verdict = verdictFor(party, "Ben");
    assert.equal(refusalOf(attempt(party, "Ben", "correct-winners", verdict)).code, "host-only");
    const later = run(party, "Ada", "start");
    assert.equal(
      refusalOf(attempt(later, "Ada", "correct-winners", verdict)).code,
      "not-the-latest",
    );
  });
});

describe("A table-top game's box", () => {
  const party = withTableTop(
    run(partyOf("Ada", "Ben", "Cy"), "Ada", "bring-game", { ...PICTIONARY, title: "Go" }),
    "Ben",
  );
  const change = (typed: object) =>
    attempt(party, "Ben", "change-game", { gameId: party.gameId, ...typed });

  it("can have its title and its numbers of players corrected, and the seats follow", () => {
    const changed = accepted(change({ title: "Chess", maxPlayers: "2" })).party;
    assert.equal(lobbyOf(changed).games.at(-1)?.title, "Chess");
    assert.deepEqual(playerNames(changed), ["Ada", "Ben"]);
  });

  it("is the only kind whose numbers of players can change", () => {
    const changed = run(party, "Ada", "change-game", { gameId: "quidditch", maxPlayers: "9" });
    assert.deepEqual(lobbyOf(changed).games, lobbyOf(party).games);
  });

  it("is held to the rules for a new one", () => {
    assert.equal(refusalOf(change({ title: "GO" })).code, "game-already-here");
    assert.equal(refusalOf(change({ minPlayers: "5" })).code, "min-above-max");
  });
});

describe("A match that is ended or reset", () => {
  it("says who did it", () => {
    const reset = run(run(partyOf("Ada", "Ben"), "Ada", "start"), "Ada", "reset-match", {
      matchId: "match-1",
    });
    assert.equal(lobbyOf(reset).sitting?.resetBy, "Ada");
    assert.equal(
      lobbyOf(run(reset, "Ada", "end-match", { matchId: "match-2" })).sitting?.endedBy,
      "Ada",
    );
  });
});

describe("A request that is sent again with its id", () => {
  const send = (party: Party, who: string, name: CommandName, fields: object, requestId = "1") =>
    accepted(attempt(party, who, name, { ...fields, requestId })).party;

  for (const [name, fields] of [
    ["add-snack", CRISPS],
    ["bring-game", PICTIONARY],
    ["add-bot", {}],
  ] as const) {
    it(`is granted and adds nothing more: ${name}`, () => {
      const before = partyOf("Ada");
      const once = send(before, "Ada", name, fields);
      assert.notDeepEqual(lobbyOf(once), lobbyOf(before));
      assert.deepEqual(lobbyOf(send(once, "Ada", name, fields)), lobbyOf(once));
    });
  }

  it("is a new one with another id, from another member, or once its snack has gone", () => {
    const once = send(partyOf("Ada", "Ben"), "Ada", "add-snack", CRISPS);
    assert.equal(send(once, "Ada", "add-snack", CRISPS, "2").snacks.length, 2);
    assert.equal(send(once, "Ben", "add-snack", CRISPS).snacks.length, 2);
    const gone = run(once, "Ada", "take-back-snack", { snackId: once.snacks[0]!.id });
    assert.equal(send(gone, "Ada", "add-snack", CRISPS).snacks.length, 1);
  });
});
