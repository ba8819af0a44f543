import assert from "node:assert/strict";
import type { AwardSentences } from "../../../shared/kit/awards.ts";
import { highlightsOf } from "../../../shared/match/highlights.ts";
import { Replay } from "../../../shared/match/replay.ts";
import { storyOf } from "../../../shared/match/story.ts";
import { LANGUAGES } from "../../../shared/text/languages.ts";
import { readKept } from "../../fixtures/logs/kept.ts";
import { gameById, RULES_IDS } from "../../support/catalog.ts";

const FEWEST_KINDS = 5;
const MOST_WORDS = 11;

for (const id of RULES_IDS) {
  const game = gameById(id);
  const { awards } = game;
  if (!awards) continue;
  const kinds = Object.keys(awards.sentences.en.awards);

  describe(`The awards of ${id}`, () => {
    it("have a name and a short line with the figure, in every language", () => {
      assert.ok(kinds.length >= FEWEST_KINDS);
      for (const language of Object.keys(LANGUAGES)) {
        const words: AwardSentences = awards.sentences[language] ?? assert.fail(`No ${language}`);
        assert.deepEqual(Object.keys(words.awards), kinds);
        assert.equal(!!words.moment, "bestMoment" in awards);
        assert.equal(!!words.works, "bestWorks" in awards);
        assert.deepEqual(
          Object.keys(words.works ?? {}),
          Object.keys(awards.sentences.en.works ?? {}),
        );
        for (const { name, line } of Object.values(words.awards)) {
          assert.notEqual(line(1), line(7), name);
          for (const said of [name, line(1), line(7)])
            assert.ok(said && said.split(" ").length <= MOST_WORDS, said);
        }
      }
    });

    it("are those that the kept logs are judged for, with a best moment in the log", () => {
      const earned = new Set<string>();
      for (const played of readKept(id, game.rulesVersion)?.matches ?? []) {
        const story = storyOf(game, played) ?? assert.fail("No story");
        assert.deepEqual(story.result, played.result);
        for (const [kind, claims] of Object.entries(awards.claims(story))) {
          assert.ok(kinds.includes(kind), `No sentence for ${kind}`);
          if (claims.length > 0) earned.add(kind);
          for (const { figure, strength } of claims)
            assert.ok(figure > 0 && strength > 0 && strength <= 1, kind);
        }
        for (const { kind } of highlightsOf(awards, story, () => false).works)
          assert.ok(awards.sentences.en.works?.[kind], `No sentence for ${kind}`);
        const { from, to } = awards.bestMoment?.(story) ?? { from: 0, to: 0 };
        assert.ok(from >= 0 && from <= to && from <= new Replay(game, played).length);
        if (earned.size === kinds.length) break;
      }
      assert.ok(earned.size > kinds.length / 2, "Most are never earned");
    });

    it("have feats, unless a replay would show what was typed", () => {
      const holdsTypedText =
        game.kind === "turn" && (game.works ?? game.prompts ?? game.isKeptByHost);
      assert.equal("feats" in awards, !holdsTypedText);
    });

    if (!("feats" in awards)) return;
    it("have feats that are somebody's, lie in the log, and can be said in every language", () => {
      const unseen = new Set(Object.keys(awards.sentences.en.feats ?? {}));
      for (const played of readKept(id, game.rulesVersion)?.matches ?? []) {
        const { length } = new Replay(game, played);
        for (const feat of awards.feats?.(storyOf(game, played)!, played.options) ?? []) {
          const { kind, course = "", who, figure, from, to } = feat;
          unseen.delete(kind);
          assert.ok(played.seats[who] && figure > 0, JSON.stringify(feat));
          assert.ok(from >= 0 && from < to && to <= length, JSON.stringify(feat));
          for (const language of Object.keys(LANGUAGES)) {
            const words = awards.sentences[language]?.feats?.[kind] ?? assert.fail(kind);
            assert.doesNotMatch(words.name(course) + words.figure(figure), /undefined|NaN/);
            assert.notEqual(words.figure(figure), words.figure(figure * 2));
          }
        }
        if (unseen.size === 0) break;
      }
      assert.deepEqual([...unseen], []);
    });
  });
}
