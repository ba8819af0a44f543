/** The package's exports are promised, so a change to them has to be made twice: there, and here. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { KIT_VERSION } from "../../shared/match/added-games.ts";
import { listApi } from "../support/api-listing.ts";

const RULE = `Never remove or rename what a release has had, unless it is experimental.
When you add something, raise KIT_VERSION in shared/match/added-games.ts, and list it under a new
heading for that version in test/cli/api.txt. An older host can then tell what it cannot serve.`;

const lines = readFileSync(new URL("api.txt", import.meta.url), "utf8").split("\n");
const headings = lines.filter((line) => line.startsWith("#"));
const listed = lines.filter((line) => line && !headings.includes(line));

describe("The listing of the package's API", () => {
  it("has all that is exported, and nothing else", () => {
    const actual = listApi();
    const changes = [
      ...listed.filter((line) => !actual.includes(line)).map((line) => `Gone:  ${line}`),
      ...actual.filter((line) => !listed.includes(line)).map((line) => `Added: ${line}`),
    ];
    assert.ok(changes.length === 0, `${changes.join("\n")}\n${RULE}`);
  });

  it("has a heading for each version of the kit", () => {
    const versions = Array.from({ length: KIT_VERSION }, (_, at) => `# Kit ${at + 1}`);
    assert.deepEqual(headings, versions, RULE);
  });
});
