import assert from "node:assert/strict";
import { standingsAsCsv } from "../../client/kit/parts/standings-csv.ts";
import { asMinutes, isOdd } from "../../games/mower-scores/rules/odd-times.ts";
import { standingsOf } from "../../shared/kit/standings.ts";
import mowerScores from "../../games/mower-scores/rules/index.ts";
import type { ScoresAction } from "../../games/mower-scores/rules/rules.ts";
import type { ScoreSheet } from "../../games/mower-scores/rules/schema.ts";
import { parseOption } from "../../shared/kit/options.ts";
import { TurnMatch } from "../../shared/match/turn-match.ts";
import { en } from "../../shared/text/en/index.ts";
import { sv } from "../../shared/text/sv/index.ts";
import { withColons } from "../../shared/typed/keypad.ts";
import { parseTime } from "../../shared/typed/numbers.ts";
import { englishOf, gameById } from "../support/catalog.ts";
import { accepted, refusalOf, sentenceOf } from "../support/outcomes.ts";

function sheetWith(...entries: [name: string, brand: string][]) {
  const seats = [{ name: "Ada", isBot: false, badge: 0 }];
  const match = new TurnMatch(mowerScores, {
    seats,
    options: { rounds: 2 },
    seed: "00".repeat(32),
  });
  const act = (action: ScoresAction) => match.play(0, action);
  for (const [name, brand] of entries) accepted(act({ kind: "enter", name, brand }));
  return { match, act };
}

const rank = (...times: number[][]) =>
  standingsOf(times.map((each) => ({ times: each }))).map((it) => [
    it.competitor,
    it.total,
    it.place,
    it.gap,
  ]);

const scoresWords = englishOf("mower-scores");

describe("A mower championship", () => {
  for (const id of ["mower", "mower-scores"] as const) {
    it(`has 2 to 4 rounds, and 3 by default, as ${id}`, () => {
      const game = gameById(id);
      assert.equal(game.resolveOptions({}).rounds, 3);
      for (const typed of ["1", "5", "2.5", ""]) {
        assert.match(sentenceOf(parseOption(game.optionRanges, "rounds", typed)), /from 2 to 4/);
      }
    });
  }

  it("refuses a name twice, a third mower of a brand and a sixth competitor, each by its cause", () => {
    const { act } = sheetWith(
      ["Ada", "Toro"],
      ["Ben", "TORO "],
      ["Cy", "Viking"],
      ["Di", "Viking"],
    );
    assert.match(
      sentenceOf(act({ kind: "enter", name: "ADA", brand: "X" }), scoresWords),
      /already entered/,
    );
    assert.match(
      sentenceOf(act({ kind: "enter", name: "Ed", brand: "toro" }), scoresWords),
      /only 2 mowers/,
    );
    assert.deepEqual(act({ kind: "enter", name: " Ed", brand: "X" }), [
      { kind: "entered", name: "Ed", brand: "X" },
    ]);
    assert.match(
      sentenceOf(act({ kind: "enter", name: "Flo", brand: "Y" }), scoresWords),
      /room for 5/,
    );
  });

  it("ranks the lowest total first, with the gap, and equal totals share a place", () => {
    // competitor, total, place, gap
    assert.deepEqual(rank([30, 40], [20, 30], [25, 25], [50, 30]), [
      [1, 50, 1, 0],
      [2, 50, 1, 0],
      [0, 70, 3, 20],
      [3, 80, 4, 30],
    ]);
  });

  it("lists someone with a time missing last, but holds no round against anyone before it is run", () => {
    assert.deepEqual(rank([10, 0, 0], [60, 60, 0]), [
      [1, 120, 1, 0],
      [0, 10, 0, 0],
    ]);
  });

  it("closes only when all times are in, and a time can be corrected until then", () => {
    const { match, act } = sheetWith(["Ada", "A"]);
    assert.equal(refusalOf(act({ kind: "close" })).code, "too-few-competitors");
    accepted(act({ kind: "enter", name: "Ben", brand: "B" }));
    const time = (name: string, round: number, typed: string) =>
      act({ kind: "time", name, round, time: typed });
    for (const name of ["Ada", "Ben"]) accepted(time(name, 1, "60"));
    assert.match(sentenceOf(act({ kind: "close" }), scoresWords), /^2 times are still missing/);
    assert.equal(refusalOf(time("Ada", 3, "60")).code, "not-in-range");
    accepted(time("Ada", 2, "60"));
    assert.deepEqual(refusalOf(act({ kind: "close" })), { code: "times-missing", count: 1 });
    accepted(time("Ben", 2, "60"));
    accepted(time("ben", 2, "59,999"));
    accepted(act({ kind: "close" }));
    assert.deepEqual(match.result, { places: [2, 1], winners: [1], entrants: ["Ada", "Ben"] });
    assert.equal(refusalOf(time("Ada", 1, "1")).code, "match-over");
  });

  it("reads a time however it is typed, and refuses what is none", () => {
    for (const typed of ["83.5", "83,5", "83.5s", "1:23.5", " 01:23,500 ", "0:01:23.5"]) {
      assert.equal(parseTime(typed), 83_500, typed);
    }
    for (const typed of [
      "0",
      "0:00",
      "-5",
      "fast",
      "1:75",
      "1:5",
      "1:234",
      "1e3",
      "1.2.3",
      "86400",
    ]) {
      assert.equal(refusalOf(parseTime(typed)).code, "time-unreadable", typed);
    }
    assert.deepEqual(
      [83_500, 9050, 3_600_000].map((ms) => en.format.raceTime(ms)),
      ["1:23.500", "9.050", "1:00:00.000"],
    );
  });

  it("reads minutes from a keypad with no colon, though the rules themselves do not", () => {
    for (const typed of [
      "1.23.5",
      "1,23,5",
      "1.23,50",
      "0.01.23.5",
      "１．２３．５",
      "1:23.5",
      "83,5",
    ]) {
      assert.equal(parseTime(withColons(typed)), 83_500, typed);
    }
    for (const typed of ["1.2.3", "1.75.0", "1..5", ".23.5"]) {
      assert.equal(refusalOf(parseTime(withColons(typed))).code, "time-unreadable", typed);
    }
    assert.equal(refusalOf(parseTime("1.23.5")).code, "time-unreadable");
  });

  it("doubts a time that is far from most others, unless its whole round is", () => {
    const oddIn = (...rows: number[][]) => {
      const competitors = rows.map((times) => ({ times }));
      return rows.flatMap((times, competitor) =>
        times.filter((ms, round) => isOdd(competitors, { competitor, round, ms })),
      );
    };
    assert.deepEqual(oddIn([1, 0]), []);
    assert.deepEqual(oddIn([80, 0], [1, 0], [90, 0]), [1]);
    assert.deepEqual(oddIn([80, 835], [70, 160], [90, 85]), [835]);
    assert.deepEqual(oddIn([20, 22, 200], [21, 25, 210]), []);
    assert.deepEqual([1230, 1200, 1750, 1235].map(asMinutes), [
      83_000,
      80_000,
      undefined,
      undefined,
    ]);
  });

  it("reinstates the withdrawn with their times and in their old order, while there is room", () => {
    const { match, act } = sheetWith(["Ada", "A"], ["Ben", "B"], ["Cy", "C"]);
    accepted(act({ kind: "time", name: "Ben", round: 2, time: "60" }));
    const before = match.view;
    for (const name of ["Ada", "Ben"]) accepted(act({ kind: "withdraw", name }));
    for (const name of ["Ada", "ben"]) accepted(act({ kind: "reinstate", name }));
    assert.deepEqual(match.view, before);
    assert.equal(refusalOf(act({ kind: "reinstate", name: "Ben" })).code, "already-gone");

    accepted(act({ kind: "withdraw", name: "Cy" }));
    accepted(act({ kind: "enter", name: "CY", brand: "D" }));
    assert.equal(refusalOf(act({ kind: "reinstate", name: "Cy" })).code, "already-entered");
  });

  it("corrects a name and a brand by the rules of entry, and keeps the times", () => {
    const { match, act } = sheetWith(["ada", "Toro"], ["Ben", "Toro"], ["Cy", "C"]);
    accepted(act({ kind: "time", name: "ada", round: 1, time: "60" }));
    const correct = (was: string, name: string, brand: string) =>
      act({ kind: "correct", was, name, brand });
    assert.equal(refusalOf(correct("Cy", "BEN", "C")).code, "already-entered");
    assert.equal(refusalOf(correct("Cy", "Cy", "toro")).code, "brand-full");
    assert.equal(refusalOf(correct("Cy", " ", "C")).code, "text-missing");
    assert.equal(refusalOf(correct("Di", "Di", "D")).code, "already-gone");
    accepted(correct("ada", "Ada", "TORO"));
    const { competitors } = match.view as ScoreSheet;
    assert.deepEqual(competitors[0], { name: "Ada", brand: "TORO", times: [60_000, 0] });
  });

  it("writes Swedish CSV with semicolons and decimal commas", () => {
    const csv = standingsAsCsv(sv.standings, [
      { name: "Sant", brand: "a;b", times: [83_500] },
      { name: "Maj 3", brand: "1,5", times: [90_000] },
    ]);
    assert.deepEqual(csv.split("\r\n"), [
      "\uFEFFPlats;Förare;Märke;Heat 1 (s);Totalt (s);Efter (s)",
      `1;'Sant;"a;b";83,500;83,500;0,000`,
      "2;'Maj 3;'1,5;90,000;90,000;6,500",
      "",
    ]);
  });

  it("writes CSV in which names stay text", () => {
    const csv = standingsAsCsv(en.standings, [
      { name: "=1+1", brand: "007", times: [83_500, 0] },
      { name: 'Zoë "Z", Jr', brand: "a;b", times: [60_000, 61_005] },
    ]);
    assert.deepEqual(csv.split("\r\n"), [
      "\uFEFFPlace,Competitor,Brand,Round 1 (s),Round 2 (s),Total (s),Gap (s)",
      '1,"Zoë ""Z"", Jr","a;b",60.000,61.005,121.005,0.000',
      "Incomplete,'=1+1,'007,83.500,,,",
      "",
    ]);
  });
});
