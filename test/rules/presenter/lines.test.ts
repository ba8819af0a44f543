import assert from "node:assert/strict";
import { lines as en } from "../../../client/ui/presenter/lines/en.ts";
import { lines as sv } from "../../../client/ui/presenter/lines/sv.ts";
import type { Lines } from "../../../shared/kit/remarks.ts";
import { storyOf } from "../../../shared/match/story.ts";
import { LANGUAGES } from "../../../shared/text/languages.ts";
import { readKept } from "../../fixtures/logs/kept.ts";
import { gameById, remarksOf, RULES_IDS } from "../../support/catalog.ts";

const MOST_WORDS = 11;

function checkLines(byLanguage: Record<string, Lines>): void {
  for (const language of Object.keys(LANGUAGES)) {
    const pools = byLanguage[language] ?? assert.fail(`No ${language}`);
    assert.deepEqual(Object.keys(pools), Object.keys(byLanguage.en!));
    const all = Object.values(pools).flat();
    assert.equal(new Set(all).size, all.length, "A line is there twice");
    assert.deepEqual(
      all.filter((line) => line.split(/\s+/).length > MOST_WORDS),
      [],
    );
    for (const line of all)
      assert.doesNotMatch(line.replace(/\{(who|other|figure|otherFigure)\}/g, ""), /[{}]/);
  }
}

describe("The presenter's general lines", () => {
  it("are under twelve words, and all differ, in every language", () => checkLines({ en, sv }));
});

for (const id of RULES_IDS) {
  const remarks = await remarksOf(id);
  if (!remarks) continue;

  describe(`The remarks of ${id}`, () => {
    it("are under twelve words, and all differ, in every language", () => {
      checkLines(remarks.lines);
      assert.match(remarks.tune ?? "1", /^[1-9.]+$/);
    });

    it("notice the events of kept logs, with something for every blank of their lines", () => {
      const game = gameById(id);
      const given = new Map<string, Set<string>>();
      for (const played of readKept(id, game.rulesVersion)?.matches.slice(0, 4) ?? []) {
        for (const event of storyOf(game, played)?.events ?? []) {
          const remark = remarks.notice(event);
          if (!remark) continue;
          const filled = Object.entries(remark).flatMap(([key, it]) =>
            it === undefined ? [] : key,
          );
          given.set(remark.topic, new Set([...(given.get(remark.topic) ?? []), ...filled]));
        }
      }
      assert.ok(given.size > 1, "Next to nothing is noticed");
      for (const [topic, filled] of given) {
        for (const line of Object.values(remarks.lines).flatMap((pools) => pools[topic]!)) {
          for (const [, blank] of line.matchAll(/\{(\w+)\}/g)) assert.ok(filled.has(blank!), line);
        }
      }
    });
  });
}
