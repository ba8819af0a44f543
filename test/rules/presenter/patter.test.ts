import assert from "node:assert/strict";
import type { Cue } from "../../../client/ui/presenter/cue.ts";
import { lines as en } from "../../../client/ui/presenter/lines/en.ts";
import { lines as sv } from "../../../client/ui/presenter/lines/sv.ts";
import { cueOfRemark, cuesOfResult } from "../../../client/ui/presenter/match-cues.ts";
import { hasBots } from "../../../shared/kit/contract.ts";
import { range } from "../../../shared/lists.ts";
import { gameById, remarksOf, RULES_IDS } from "../../support/catalog.ts";
import { MINUTE, playedByBots, Tv } from "./evening.ts";

const texts = (tv: Tv) => tv.heard.map(({ text }) => text);
const cueOf = (line: string, more: Partial<Cue> = {}): Cue => ({
  pools: [[line]],
  mood: "cheer",
  ...more,
});

describe("The presenter's patter", () => {
  it("is silent rather than repeat a line, after a reload too, until the next day", () => {
    const tv = new Tv();
    for (const minutes of [1, 120, 24 * 60, 0]) {
      tv.cue([cueOf("Hello.")]);
      tv.wait(1000);
      tv.now += minutes * MINUTE;
      tv.reload();
      assert.equal(tv.heard.length, minutes > 0 ? 1 : 2);
    }
  });

  it("lets an incident pass just after a line, and has an occasion wait its turn", () => {
    const tv = new Tv();
    tv.cue([cueOf("First.")]);
    tv.wait(1000);
    tv.cue([cueOf("Incident."), cueOf("Occasion.", { isOccasion: true })]);
    tv.wait(MINUTE);
    assert.deepEqual(texts(tv), ["First.", "Occasion."]);
  });

  it("holds a line back for a reveal, and prefers bad luck to good", () => {
    const tv = new Tv();
    const afterSeconds = 3;
    tv.cue([cueOf("Good.", { afterSeconds }), cueOf("Bad.", { afterSeconds, mood: "wince" })]);
    tv.wait(2800);
    assert.deepEqual(texts(tv), []);
    tv.wait(MINUTE);
    assert.deepEqual(texts(tv), ["Bad."]);
  });

  it("keeps a name as typed, and passes over a line whose blank has nobody", () => {
    const tv = new Tv();
    tv.cue([
      { pools: [["{who} hits {other}."], ["Oh, {who}."]], mood: "wince", who: "$& {other}" },
    ]);
    tv.wait(1000);
    assert.deepEqual(texts(tv), ["Oh, $& {other}."]);
  });

  it("tells a result truly, last place first", () => {
    const told = (...places: number[]) =>
      cuesOfResult(
        places.map((place, at) => ({ name: `P${at}`, place, hasWon: place === 1 })),
        en,
      ).map(({ pools: [pool], who, figure }) => [pool, who ?? figure]);
    assert.deepEqual(told(2, 1, 3, 0), [
      [en.last, "P2"],
      [en.win, "P1"],
    ]);
    assert.deepEqual(told(1, 3, 1, 3, 3), [
      [en.sharedLoss, 3],
      [en.sharedWin, 2],
    ]);
    assert.deepEqual(told(1), [[en.win, "P0"]]);
    assert.deepEqual(told(2, 2), [[en.noWinner, undefined]]);
  });
});

for (const id of RULES_IDS) {
  const [game, remarks] = [gameById(id), await remarksOf(id)];
  if (!remarks || !hasBots(game)) continue;

  describe(`Ninety minutes of ${id}`, () => {
    it("repeat no line, never chatter, and still have lines of the game's own at the end", () => {
      // Bots' live matches are slow to play, so a few are gone through again and again.
      const matches = range(game.kind === "live" ? 1 : 6).map((it) => playedByBots(game, `${it}`));
      for (const [language, general] of Object.entries({ en, sv })) {
        const pools = { game: remarks.lines[language]!, general };
        const tv = new Tv();
        const end = tv.now + 90 * MINUTE;
        for (let count = 0; tv.now < end; count++) {
          const { names, events, result, seconds } = matches[count % matches.length]!;
          const start = tv.now;
          events.forEach((event, at) => {
            const remark = remarks.notice(event);
            tv.wait(start + (seconds * 1000 * (at + 1)) / events.length - tv.now);
            if (remark) tv.cue([cueOfRemark(remark, names, pools)]);
          });
          const finishers = names.map((name, seat) => ({
            name,
            place: result.places[seat]!,
            hasWon: result.winners.includes(seat),
          }));
          tv.cue(cuesOfResult(finishers, general));
          tv.wait(30_000);
          tv.reload();
        }

        const heard = tv.heard.filter(({ at }) => at < end);
        const late = heard.filter(({ at }) => at > end - 20 * MINUTE);
        const own = Object.values(pools.game).flat();
        assert.equal(new Set(heard.map(({ line }) => line)).size, heard.length);
        assert.ok(late.length >= 8, `Only ${late.length} lines in the last 20 minutes`);
        assert.ok(late.some(({ line }) => own.includes(line)));
        for (const { at } of heard) {
          assert.ok(heard.filter((it) => it.at >= at && it.at < at + MINUTE).length <= 6);
        }
      }
    });
  });
}
