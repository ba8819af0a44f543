import assert from "node:assert/strict";
import { parseCode } from "../../../shared/party/code.ts";
import { personHolding } from "../../../shared/party/party.ts";
import { accepted, refusalOf } from "../../support/outcomes.ts";
import {
  about,
  attempt,
  join,
  knock,
  lobbyOf,
  memberNamed,
  partyOf,
  playerNames,
  run,
  SIX,
} from "../../support/party.ts";

const RUNNING_GAMES = [
  "add-bot",
  "remove-bot",
  "swap-in",
  "swap-out",
  "pick-game",
  "set-option",
  "set-turn-timer",
  "start",
  "end-match",
  "reset-match",
  "name-winners",
  "answer-claim",
] as const;
const RULING_THE_PARTY = [
  "remove",
  "mute",
  "hand-over",
  "lock",
  "change-code",
  "set-currency",
  "start-club",
] as const;

describe("The host", () => {
  for (const command of [...RUNNING_GAMES, ...RULING_THE_PARTY]) {
    it(`does not share ${command} with a guest`, () => {
      assert.equal(refusalOf(attempt(partyOf("Ada", "Ben"), "Ben", command)).code, "host-only");
    });
  }

  it("removes someone, whose token ends and whose seat goes down the line", () => {
    const before = partyOf(...SIX, "Gus");
    const party = run(before, "Ada", "remove", about(before, "Ben"));
    assert.equal(personHolding(party, "hash of Ben"), undefined);
    assert.deepEqual(playerNames(party), ["Ada", "Cy", "Di", "Ed", "Flo", "Gus"]);
    assert.equal(
      refusalOf(attempt(party, "Ada", "remove", about(before, "Ben"))).code,
      "already-gone",
    );
  });

  it("mutes and unmutes someone", () => {
    let party = partyOf("Ada", "Ben");
    for (const on of [true, false]) {
      party = run(party, "Ada", "mute", { ...about(party, "Ben"), on });
      assert.deepEqual(
        lobbyOf(party).members.map(({ isMuted }) => isMuted),
        [false, on],
      );
    }
  });

  it("hands over the role, to a person and never to a bot", () => {
    const before = run(partyOf("Ada", "Ben"), "Ada", "add-bot");
    const bot = { memberId: before.members[2]?.id };
    assert.equal(refusalOf(attempt(before, "Ada", "hand-over", bot)).code, "already-gone");
    const party = run(before, "Ada", "hand-over", about(before, "Ben"));
    assert.equal(party.hostId, memberNamed(party, "Ben").id);
    assert.equal(refusalOf(attempt(party, "Ada", "start")).code, "host-only");
  });

  it("locks out players and watchers, until unlocking or leaving the party empty", () => {
    const party = run(partyOf("Ada"), "Ada", "lock", { on: true });
    for (const playsNext of [true, false])
      assert.equal(refusalOf(knock(party, "Ben", { playsNext })).code, "party-locked");
    join(run(party, "Ada", "lock", { on: false }), "Ben");
    join(run(party, "Ada", "leave"), "Ben");
  });

  it("changes the code to another that can be typed", () => {
    const { code } = run(partyOf("Ada"), "Ada", "change-code");
    assert.notEqual(code, "BCDFG");
    assert.equal(parseCode(code), code);
  });
});

describe("An acting host", () => {
  const party = partyOf("Ada", "Ben", "Cy");
  const acting = { actingHostId: memberNamed(party, "Ben").id };

  it("picks and starts games, as the host still can and the others cannot", () => {
    accepted(attempt(party, "Ben", "pick-game", { gameId: "space-race" }, acting));
    for (const who of ["Ada", "Ben"]) accepted(attempt(party, who, "start", {}, acting));
    assert.equal(refusalOf(attempt(party, "Cy", "start", {}, acting)).code, "host-only");
  });

  it("is let through to all that running a game takes", () => {
    for (const command of RUNNING_GAMES) {
      assert.equal(
        refusalOf(attempt(party, "Ben", command, "nonsense", acting)).code,
        "bad-request",
      );
    }
  });

  for (const command of RULING_THE_PARTY) {
    it(`is refused ${command}`, () => {
      assert.equal(refusalOf(attempt(party, "Ben", command, {}, acting)).code, "host-only");
    });
  }

  it("cannot change a minimum age of the host's", () => {
    const fields = { gameId: "space-race", minAge: "1" };
    assert.equal(
      refusalOf(attempt(party, "Ben", "change-game", fields, acting)).code,
      "not-your-game",
    );
  });
});
