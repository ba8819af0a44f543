import assert from "node:assert/strict";
import { ARROWS, leadsTo, objectionTo } from "../../../scripts/lint-imports.js";
import { readManual } from "../../support/manual.ts";

const NO_ARROW = /^No arrow/;
const NOT_ITS_OWN = /only its own files/;
const FOR_SCREENS = /^Only a game's screen/;

const CASES: [file: string, written: string | undefined, objection?: RegExp][] = [
  ["cli/serve.ts", "../server/server.ts"],
  ["cli/serve.ts", "../shared/lists.ts"],
  ["server/rooms/a.ts", "../store/b.ts"],
  ["server/store/a.ts", "../rooms/b.ts", NO_ARROW],
  ["server/tokens.ts", "./http/app.ts", NO_ARROW],
  ["server/server.ts", "../client/text.ts", NO_ARROW],
  ["server/rooms/a.ts", "#kit/screen", NO_ARROW],
  ["server/rooms/a.ts", "../../test/support/until.ts", NO_ARROW],
  ["server/rooms/a.ts", "../undrawn/b.ts", NO_ARROW],
  ["client/net/a.ts", "../../server/tokens.ts", NO_ARROW],
  ["shared/party/a.ts", "../../server/tokens.ts", NO_ARROW],
  ["shared/kit/a.ts", "../party/party.ts", NO_ARROW],
  ["client/kit/a.ts", "../ui/app.tsx", NO_ARROW],

  ["client/main.tsx", "virtual:games"],
  ["client/ui/app.tsx", "virtual:games/sv", NO_ARROW],
  ["server/dev.ts", "./games/load.ts"],
  ["server/server.ts", "./games/load.ts", NO_ARROW],
  ["client/kit/a.ts", "../../games/snap/rules.ts", /names no game/],
  ["cli/main.ts", "../games/snap/rules.ts", /names no game/],

  ["games/snap/rules.ts", "#kit/rules"],
  ["games/snap/screen.tsx", "./rules.ts"],
  ["games/snap/picture.tsx", "preact/hooks"],
  ["games/snap/duel/screen/scene.ts", "#kit/screen"],
  ["games/snap/duel/screen/scene.ts", "../../screen/cards.ts"],
  ["games/snap/duel/rules/index.ts", "../../rules/cards.ts"],
  ["games/snap/rules.ts", "#kit/screen", FOR_SCREENS],
  ["games/screen/rules.ts", "#kit/screen", FOR_SCREENS],
  ["games/snap/rules.ts", "pixi.js", FOR_SCREENS],
  ["games/snap/en.ts", "./screen.tsx", FOR_SCREENS],
  ["games/snap/terminal/index.ts", "../duel/screen/scene.ts", FOR_SCREENS],
  ["games/snap/rules.ts", "node:fs", NOT_ITS_OWN],
  ["games/snap/rules.ts", "../../shared/kit/index.ts", NOT_ITS_OWN],
  ["games/snap/rules.ts", "../snap-two/rules.ts", NOT_ITS_OWN],
  ["games/snap/screen.tsx", "@colyseus/sdk", NOT_ITS_OWN],
  ["games/snap/screen.tsx", "virtual:games", NOT_ITS_OWN],
  ["games/snap/screen.tsx", undefined, /writes out/],
  ["games/snap/rules.ts", "game-night/rules", NOT_ITS_OWN],

  ["examples/snap/rules.ts", "game-night/rules"],
  ["examples/snap/screen.tsx", "game-night/screen"],
  ["examples/snap/rules.test.ts", "game-night/testing"],
  ["examples/snap/rules.test.ts", "node:test"],
  ["examples/snap/rules.ts", "game-night/screen", FOR_SCREENS],
  ["examples/snap/rules.ts", "game-night/testing", NOT_ITS_OWN],
  ["examples/snap/rules.ts", "#kit/rules", NOT_ITS_OWN],
  ["examples/snap/screen.tsx", "#kit/screen", NOT_ITS_OWN],
  ["examples/snap/rules.test.ts", "../../shared/lists.ts", NOT_ITS_OWN],
];

describe("The linter's rule for imports", () => {
  const arrows = Object.entries(ARROWS).flatMap(([from, all = []]) =>
    all.map((to) => [from, to] as const),
  );

  for (const [file, written, objection] of CASES) {
    const what = written ?? "a computed path";
    it(objection ? `keeps ${file} from ${what}` : `lets ${file} have ${what}`, () => {
      assert.match(objectionTo(file, written) ?? "", objection ?? /^$/);
    });
  }

  it("has just the arrows that the manual draws", () => {
    const [, diagram = ""] = /flowchart \w+\n([^]*?)```/.exec(readManual("architecture.md")) ?? [];
    const drawn = diagram.split("\n").flatMap((line) => {
      const chain = line
        .replaceAll(/\[.*?]/g, "")
        .trim()
        .split(" --> ");
      return chain.slice(1).map((to, at) => `${chain[at]} to ${to}`);
    });
    assert.deepEqual(drawn.toSorted(), arrows.map((it) => it.join(" to ")).toSorted());
  });

  it("has no arrow that leads back to where it began", () => {
    assert.deepEqual(
      arrows.filter(([from, to]) => leadsTo(to, from)),
      [],
    );
  });
});
