import assert from "node:assert/strict";
import { schema, t } from "#kit/rules";
import { loadCatalog, loadSentences } from "../../../server/games/load.ts";
import { FaultyGame, findGames } from "../../../server/games/manifests.ts";
import { faultIn } from "../../../shared/match/definition-faults.ts";
import { temporaryFolder } from "../../support/folders.ts";
import { counting, MANIFEST, sprint, writeGame } from "../../support/small-games.ts";

const Scores = schema({ scores: t.map("number") }, "Scores");
const holding = (extra: object) =>
  counting({ setUp: (seats) => ({ total: 0, turn: 0, goal: 5, seats, ...extra }) });

const DEFINITIONS: [exported: unknown, fault: RegExp][] = [
  [undefined, /must export what defineGame/],
  [{ setUp: () => ({}) }, /must export what defineGame/],
  [counting({ apply: undefined }), /^its rules have no apply$/],
  [counting({ actionShape: undefined }), /^its rules have no actionShape$/],
  [counting({ actionShape: { add: "number" } as never }), /actionShape must be made with z/],
  [counting({ result: 1 as never }), /^its result must be a function$/],
  [{ ...sprint, ViewSchema: undefined }, /^its rules have no ViewSchema$/],
  [{ ...sprint, ViewSchema: schema({ tick: t.number() }, "Idle") }, /needs a tick and crafts/],
  [counting({ rulesVersion: 0 }), /rulesVersion must be a whole number/],
  [counting({ box: { maxPlayers: 99 } }), /box.maxPlayers must be a whole number from 1 to \d+/],
  [counting({ box: { minutes: 1.5 } }), /box.minutes must be a whole number/],
  [counting({ box: { minPlayers: 4, maxPlayers: 3 } }), /minPlayers is above/],
  [counting({ defaults: { goal: 100 } }), /option goal needs a default/],
  [counting({ defaults: undefined }), /option goal needs a default/],
  [counting({ ViewSchema: Scores }), /view.scores is a t.map/],
  [
    counting({ ViewSchema: schema({ all: t.array(Scores) }, "Deep") }),
    /view.all.scores is a t.map/,
  ],
  [counting({ view: () => ({ by: [new Map()] }) }), /view.by.0 is a Map/],
  [counting({ view: () => ({ share: 0 / 0 }) }), /view.share is NaN/],
  [counting({ view: () => undefined as never }), /view must be an object/],
  [holding({ seen: new Set() }), /view.seen is a Set/],
];

describe("A game's definition", () => {
  it("may leave out all that has a default, and hide a Map behind its view", () => {
    const hidden = { ...holding({ seen: new Map() }), view: () => ({}) };
    for (const game of [counting(), sprint, hidden]) assert.equal(faultIn(game), undefined);
  });

  for (const [exported, fault] of DEFINITIONS) {
    it(`is refused with ${fault}`, () => assert.match(faultIn(exported) ?? "", fault));
  }
});

const withManifest = (changes: object) => ({
  "game.json": JSON.stringify({ ...MANIFEST, ...changes }),
});

const FOLDERS: [files: Record<string, string>, fault: RegExp, id?: string][] = [
  [{ "game.json": "{ rules" }, /game.json is not JSON/],
  [{ "game.json": "[]" }, /game.json needs a proper object/],
  [withManifest({ rules: undefined }), /needs a proper rules/],
  [withManifest({ text: { sv: "en.mjs" } }), /needs a proper text.en/],
  [withManifest({ pitcure: "picture.tsx" }), /has no use for pitcure/],
  [withManifest({ rules: "gone.mjs" }), /gone.mjs/],
  [{ "rules.mjs": 'throw new Error("no dice\\nat all");' }, /rules.mjs threw Error: no dice\.$/],
  [{ "rules.mjs": "export const rules = {};" }, /as their default/],
  [{}, /needs a name like last-biscuit/, "Snap!"],
  [{}, /not like table-1/, "table-1"],
];

describe("A game's folder", () => {
  for (const [files, fault, id = "snap"] of FOLDERS) {
    it(`is refused in one sentence, with ${fault}`, async () => {
      const games = temporaryFolder();
      writeGame(games, id, files);
      await assert.rejects(loadCatalog(games), (error) => {
        assert.ok(error instanceof FaultyGame);
        assert.match(error.message, new RegExp(`^The game "${id}" cannot be loaded: .+\\.$`));
        assert.match(error.message, fault);
        return true;
      });
    });
  }

  it("speaks English in a language that it lacks", async () => {
    const games = temporaryFolder();
    writeGame(games, "both", {
      ...withManifest({ text: { en: "en.mjs", sv: "sv.mjs" } }),
      "sv.mjs": 'export default { title: "Snapp", blurb: "Fort!", howToPlay: ["Ropa."] };',
    });
    writeGame(games, "english");
    const swedish = await Promise.all(findGames(games).map((it) => loadSentences(it, "sv")));
    assert.deepEqual(
      swedish.map(({ title }) => title),
      ["Snapp", "Snap"],
    );
  });
});
