import assert from "node:assert/strict";
import { addScreen, knowsToken } from "../../../shared/party/screens.ts";
import { accepted, refusalOf } from "../../support/outcomes.ts";
import { attempt, partyOf, run } from "../../support/party.ts";

const EIGHT = Array.from({ length: 8 }, (_, at) => `screen ${at}`);

function onScreens(...screens: string[]) {
  const party = partyOf("Ada", "Ben");
  for (const screen of screens) accepted(addScreen(party, screen));
  return party;
}

describe("A party's screens", () => {
  it("are admitted beside its people, and nobody else is", () => {
    const party = onScreens("tv");
    assert.ok(knowsToken(party, "tv") && knowsToken(party, "hash of Ben"));
    assert.ok(!knowsToken(party, "hash of Cy"));
  });

  it("number eight at most, and the oldest that is switched off makes way", () => {
    const party = onScreens(...EIGHT);
    accepted(addScreen(party, "new", new Set(["screen 0"])));
    assert.deepEqual(party.screens, ["screen 0", ...EIGHT.slice(2), "new"]);
  });

  it("take no ninth while all eight are on", () => {
    const refusal = refusalOf(addScreen(onScreens(...EIGHT), "new", new Set(EIGHT)));
    assert.deepEqual(refusal, { code: "enough-screens", limit: 8 });
  });

  it("are all disconnected at once, and the people stay", () => {
    const party = run(onScreens("tv", "laptop"), "Ada", "disconnect-screens");
    assert.ok(!knowsToken(party, "tv") && !knowsToken(party, "laptop"));
    assert.ok(knowsToken(party, "hash of Ben"));
  });

  it("are the host's to decide on, as the public list is", () => {
    for (const command of ["disconnect-screens", "hide-code", "list", "read-aloud"] as const) {
      const outcome = attempt(onScreens("tv"), "Ben", command, { on: true });
      assert.equal(refusalOf(outcome).code, "host-only");
    }
  });
});
