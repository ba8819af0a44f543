import assert from "node:assert/strict";
import { peopleOf, type Party } from "../../../shared/party/party.ts";
import { welcomeBack } from "../../../shared/party/presence.ts";
import { refusalOf } from "../../support/outcomes.ts";
import {
  about,
  attempt,
  finish,
  lobbyOf,
  partyOf,
  playerNames,
  run,
  toldTo,
  withAway,
} from "../../support/party.ts";

const duelFor = (...names: string[]) =>
  run(partyOf(...names), "Ada", "pick-game", { gameId: "quidditch" });
const inMatch = (party: Party) => lobbyOf(party).sitting?.players.map(({ name }) => name);
const reset = { matchId: "match-1" };

describe("Someone who is away", () => {
  it("gives up their seat to someone present, and has it again on returning", () => {
    const party = withAway(duelFor("Ada", "Ben", "Cy", "Di"), "Ben");
    assert.deepEqual(playerNames(party), ["Ada", "Cy"]);
    assert.deepEqual([toldTo(party, "Di").placeInLine, toldTo(party, "Ben").placeInLine], [1, 2]);
    assert.deepEqual(inMatch(run(party, "Ada", "start")), ["Ada", "Cy"]);
    assert.deepEqual(playerNames(withAway(party)), ["Ada", "Ben"]);
  });

  it("keeps a seat that nobody present wants, and one in a game under way", () => {
    assert.deepEqual(playerNames(withAway(duelFor("Ada", "Ben"), "Ben")), ["Ada", "Ben"]);
    const playing = run(duelFor("Ada", "Ben", "Cy"), "Ada", "start");
    assert.deepEqual(playerNames(withAway(playing, "Ben")), ["Ada", "Ben"]);
  });

  it("is not seated after a game ahead of those who have just played", () => {
    const playing = run(duelFor("Ada", "Ben", "Cy"), "Ada", "start");
    assert.deepEqual(playerNames(finish(withAway(playing, "Cy"), [0])), ["Ada", "Ben"]);
  });

  it("plays one game if the host swaps them in", () => {
    const away = withAway(duelFor("Ada", "Ben", "Cy"), "Cy");
    const playing = run(run(away, "Ada", "swap-in", about(away, "Cy")), "Ada", "start");
    assert.deepEqual(inMatch(playing), ["Ada", "Cy"]);
    const next = finish(run(finish(playing, [0]), "Ada", "start"), [0]);
    assert.deepEqual(playerNames(next), ["Ada", "Ben"]);
  });

  it("gives way at a reset, as does someone who has left", () => {
    const playing = run(duelFor("Ada", "Ben", "Cy"), "Ada", "start");
    for (const gone of [withAway(playing, "Ben"), run(playing, "Ben", "leave")]) {
      const party = run(gone, "Ada", "reset-match", reset);
      assert.deepEqual(
        [inMatch(party), playerNames(party)],
        [
          ["Ada", "Cy"],
          ["Ada", "Cy"],
        ],
      );
    }
  });

  it("leaves too few for a reset if they have left and nobody waits", () => {
    const party = run(run(duelFor("Ada", "Ben"), "Ada", "start"), "Ben", "leave");
    assert.deepEqual(refusalOf(attempt(party, "Ada", "reset-match", reset)), {
      code: "too-few-players",
      missing: 1,
    });
  });

  it("can have a bot sit in by the host's word, until they are back", () => {
    const playing = run(partyOf("Ada", "Ben"), "Ada", "start");
    const ben = { ...reset, ...about(playing, "Ben") };
    assert.equal(refusalOf(attempt(playing, "Ada", "let-bot-sit-in", ben)).code, "not-away");
    const party = run(withAway(playing, "Ben"), "Ada", "let-bot-sit-in", ben);
    assert.deepEqual(lobbyOf(party).sitting?.standInIds, [ben.memberId]);
    welcomeBack(party, peopleOf(party)[1]!);
    assert.deepEqual(lobbyOf(party).sitting?.standInIds, []);
  });

  it("can have the role of host taken back by its giver, until they are back", () => {
    const before = withAway(partyOf("Ada", "Ben", "Cy"), "Ben");
    const party = run(before, "Ada", "hand-over", about(before, "Ben"));
    assert.equal(refusalOf(attempt(party, "Cy", "take-back-host")).code, "host-only");
    const { hostId, formerHostId } = lobbyOf(run(party, "Ada", "take-back-host"));
    assert.deepEqual([hostId, formerHostId], [before.hostId, 0]);

    welcomeBack(party, peopleOf(party)[1]!);
    assert.equal(refusalOf(attempt(party, "Ada", "take-back-host")).code, "host-only");
    const toSomeoneHere = run(before, "Ada", "hand-over", about(before, "Cy"));
    assert.equal(refusalOf(attempt(toSomeoneHere, "Ada", "take-back-host")).code, "host-only");
  });
});
