import assert from "node:assert/strict";
import { objectionTo } from "../../../scripts/lint-imports.js";

const CASES: [file: string, target: string, objection: RegExp | undefined][] = [
  ["cli/serve.ts", "server/server.ts", undefined],
  ["shared/party/party.ts", "server/tokens.ts", /Imports run/],
  ["server/server.ts", "client/text.ts", /Imports run/],
  ["client/net/api.ts", "server/tokens.ts", /Imports run/],
  ["client/games/mower/index.tsx", "shared/games/mower/rules.ts", undefined],
  ["client/games/mower/index.tsx", "client/games/championship/standings.tsx", undefined],
  ["client/games/mower/index.tsx", "shared/games/mower-scores/rules.ts", /another game/],
  ["client/games/mower/index.tsx", "shared/text/tell/quidditch.ts", /another game/],
  ["shared/games/mower/rules.ts", "shared/games/catalog.ts", /another game/],
  ["shared/games/catalog.ts", "shared/games/mower/index.ts", undefined],
  ["server/rooms/turn-room.ts", "shared/games/blackjack/rules.ts", /through the catalog/],
  ["client/ui/app.tsx", "client/games/blackjack/index.tsx", /through the catalog/],
];

describe("The linter's rule for imports", () => {
  for (const [file, target, objection] of CASES) {
    it(`${objection ? "keeps" : "lets"} ${file} ${objection ? "from" : "have"} ${target}`, () => {
      assert.match(objectionTo(file, target) ?? "", objection ?? /^$/);
    });
  }
});
