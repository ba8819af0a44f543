import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { GAME_IDS } from "../../support/catalog.ts";

const ROOT = new URL("../../../", import.meta.url);

function sourcesIn(folder: string): string[] {
  const names = readdirSync(new URL(folder, ROOT), { recursive: true, encoding: "utf8" });
  return names.filter((name) => /\.tsx?$/.test(name)).map((name) => `${folder}/${name}`);
}

describe("The catalog", () => {
  for (const id of GAME_IDS) {
    // The linter sees imports, but not a game's id in a string.
    it(`is the only way that the host knows ${id}`, () => {
      const naming = ["shared", "server", "client"]
        .flatMap(sourcesIn)
        .filter((file) => readFileSync(new URL(file, ROOT), "utf8").includes(`"${id}"`));
      assert.deepEqual(naming, []);
    });
  }
});
