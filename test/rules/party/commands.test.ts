import assert from "node:assert/strict";
import { itemAt } from "../../../shared/lists.ts";
import { optionsOf } from "../../../shared/party/board-games.ts";
import { runCommand } from "../../../shared/party/commands.ts";
import { refusalOf } from "../../support/outcomes.ts";
import { attempt, circumstancesOf, partyOf, run } from "../../support/party.ts";

describe("Party commands", () => {
  it("are not taken from a stranger or a bot", () => {
    const party = run(partyOf("Ada"), "Ada", "add-bot");
    for (const memberId of [99, itemAt(party.members, 1).id]) {
      const outcome = runCommand(party, circumstancesOf(party, memberId), "leave", {});
      assert.equal(refusalOf(outcome).code, "not-a-member");
    }
  });

  it("refuse fields of the wrong shape", () => {
    for (const fields of [undefined, null, "Crisps", [], { description: "Crisps", cost: 1 }]) {
      const outcome = attempt(partyOf("Ada"), "Ada", "add-snack", fields);
      assert.equal(refusalOf(outcome).code, "bad-request");
    }
  });

  it("pick only a game in the catalog", () => {
    for (const gameId of ["chess", "", "__proto__", "toString"]) {
      const outcome = attempt(partyOf("Ada"), "Ada", "pick-game", { gameId });
      assert.equal(refusalOf(outcome).code, "no-such-game");
    }
  });

  it("change one option and keep the others", () => {
    let party = partyOf("Ada");
    assert.deepEqual(optionsOf(party, "space-race"), { fuel: 60, singleStep: true });
    party = run(party, "Ada", "set-option", { key: "fuel", value: " 12 " });
    assert.deepEqual(optionsOf(party, "space-race"), { fuel: 12, singleStep: true });
    party = run(party, "Ada", "set-option", { key: "singleStep", value: "false" });
    assert.deepEqual(optionsOf(party, "space-race"), { fuel: 12, singleStep: false });
  });

  it("refuse fuel outside 5 to 200", () => {
    for (const value of ["4", "201"]) {
      const outcome = attempt(partyOf("Ada"), "Ada", "set-option", { key: "fuel", value });
      assert.deepEqual(refusalOf(outcome), {
        code: "not-in-range",
        field: "fuel",
        min: 5,
        max: 200,
      });
    }
  });

  it("lengthen the 30 s turn timer or turn it off, but never shorten it", () => {
    const party = partyOf("Ada");
    assert.equal(party.turnSeconds, 30);
    assert.equal(run(party, "Ada", "set-turn-timer", { seconds: 60 }).turnSeconds, 60);
    assert.equal(run(party, "Ada", "set-turn-timer", { seconds: 0 }).turnSeconds, 0);
    const shorter = attempt(party, "Ada", "set-turn-timer", { seconds: 5 });
    assert.equal(refusalOf(shorter).code, "bad-request");
  });
});
