import assert from "node:assert/strict";
import fc from "fast-check";
import mowerScores from "../../../games/mower-scores/rules/index.ts";
import type { ScoresAction } from "../../../games/mower-scores/rules/rules.ts";
import type { ActionEntry } from "../../../shared/match/record.ts";
import { TurnMatch } from "../../../shared/match/turn-match.ts";
import { parseText, tidy } from "../../../shared/typed/text.ts";
import { hashOf, momentsOf, readKept } from "../../fixtures/logs/kept.ts";
import { accepted, refusalOf } from "../../support/outcomes.ts";
import { sameEverywhere } from "../../../testing/same-everywhere.ts";
import { SEEDED } from "../seeded.ts";

const { fields, matches } = readKept("mower-scores", 1)!;
const sheetFrom = (...actions: ScoresAction[]) =>
  new TurnMatch(
    mowerScores,
    matches[0]!,
    actions.map((action) => ({ seat: 0, action })),
  );
const enter = (name: string, brand = "Daisy"): ScoresAction => ({ kind: "enter", name, brand });

describe("Text that is typed into a match", () => {
  it("is logged tidy, with names as the sheet has them and times in plain digits", () => {
    const match = sheetFrom();
    accepted(match.play(0, enter(" Zoe\u0308\u202E ", "Daisy\t2")));
    accepted(match.play(0, { kind: "time", name: "ZOË", round: 1, time: "٦١٫٥" }));
    accepted(match.play(0, { kind: "time", name: "zoë", round: 1, time: "\u200B" }));
    assert.deepEqual(
      (match.log as ActionEntry[]).map(({ action }) => action),
      [
        enter("Zoë", "Daisy 2"),
        { kind: "time", name: "Zoë", round: 1, time: "61.5" },
        { kind: "time", name: "Zoë", round: 1, time: "" },
      ],
    );
  });

  it("has the effect that it had when it was logged raw", () => {
    for (const kept of matches) {
      const match = new TurnMatch(mowerScores, kept);
      for (const { seat, action } of kept.log as ActionEntry[]) accepted(match.play(seat, action));
      const moments = [...momentsOf(mowerScores, { ...kept, log: match.log })];
      assert.equal(hashOf(moments, fields), kept.hash);
    }
  });

  it("is not changed by being tidied again in a replay", () => {
    const awkward = fc.constantFrom(
      ..." \t\u202E\uFEFF\u0308\u0000e".split(""),
      "\uD83D",
      "\uDE00",
    );
    const unit = fc.oneof(awkward, fc.string({ unit: "binary", maxLength: 1 }));
    const holds = fc.property(fc.string({ unit }), (typed) => tidy(tidy(typed)) === tidy(typed));
    fc.assert(holds, SEEDED);
  });

  it("is judged when it is new, and not again by an engine that may count or fold otherwise", () => {
    const cases: [ScoresAction, string][] = [
      [enter("x".repeat(25)), "text-too-long"],
      [enter("\u0308"), "text-missing"],
      [enter("ADA"), "already-entered"],
    ];
    for (const [action, code] of cases) {
      assert.equal(refusalOf(sheetFrom(enter("Ada")).play(0, action)).code, code);
      assert.equal(sheetFrom(enter("Ada"), action).log.length, 2);
    }
    const twins = sheetFrom(enter("Ada"), enter("ADA"), { kind: "withdraw", name: "ADA" });
    assert.deepEqual(twins.view, sheetFrom(enter("Ada")).view);
  });

  it("does not replay if no engine could have admitted it", () => {
    assert.throws(() => sheetFrom(enter("x".repeat(1000))), /text-too-long/);
    assert.throws(() => sheetFrom(enter(" ")), /text-missing/);
    assert.throws(() => sheetFrom(enter("Ada"), enter("Ada")), /already-entered/);
    assert.throws(() => sheetFrom(enter("Ada"), enter("Bo"), enter("Cy")), /brand-full/);
  });

  it("could not be measured inside the rules without the kept logs' test noticing", () => {
    assert.throws(() => sameEverywhere(() => parseText("Ada", "name")), /may not use segment/);
  });
});
