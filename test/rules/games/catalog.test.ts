import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { en } from "../../../shared/text/en/index.ts";
import { englishOf, GAME_IDS, gameById } from "../../support/catalog.ts";

const ROOT = new URL("../../../", import.meta.url);

function sourcesIn(folder: string): string[] {
  const names = readdirSync(new URL(folder, ROOT), { recursive: true, encoding: "utf8" });
  return names.filter((name) => /\.tsx?$/.test(name)).map((name) => `${folder}/${name}`);
}

describe("The catalog", () => {
  for (const id of GAME_IDS) {
    it(`has a default and a label for every option of ${id}`, () => {
      const game = gameById(id);
      const defaults = game.resolveOptions({});
      const lacking = Object.keys(game.optionRanges).filter(
        (key) => !(key in defaults && key in { ...en.gameOptions, ...englishOf(id).options }),
      );
      assert.deepEqual(lacking, []);
    });

    // The linter sees imports, but not a game's id in a string.
    it(`is the only way that the server and the pages know ${id}`, () => {
      const naming = ["server", "client/ui"]
        .flatMap(sourcesIn)
        .filter((file) => readFileSync(new URL(file, ROOT), "utf8").includes(`"${id}"`));
      assert.deepEqual(naming, []);
    });
  }
});
