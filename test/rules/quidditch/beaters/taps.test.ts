import assert from "node:assert/strict";
import beaters from "../../../../games/quidditch/beaters/rules/index.ts";
import quidditch from "../../../../games/quidditch/rules/index.ts";
import type { LiveGame } from "../../../../shared/kit/contract.ts";
import { NO_INPUT, packInput, tapAt, unpackInput } from "../../../../shared/kit/live/input.ts";
import { faultIn } from "../../../../shared/match/definition-faults.ts";
import { LiveMatch } from "../../../../shared/match/live-match.ts";
import type { InputChange } from "../../../../shared/match/record.ts";
import { opening } from "../../match/played.ts";

const TAP = tapAt({ x: 1.5, y: -2 });
/** By the formula in docs/fairness.md. */
const PACKED = { tap: 578 + 1015 + 2001 * 980, atRest: 8 + 17 * 8 };

function matchOf(game: LiveGame, inputs?: InputChange[]): LiveMatch {
  const deal = opening("quidditch", game.resolveOptions({}), Math.min(4, game.box.maxPlayers));
  return new LiveMatch(game, deal, inputs && [{ tick: 1, inputs }]);
}

describe("A tap in a live log", () => {
  it("is one number, which keeps a tenth of a unit and 100 each way", () => {
    assert.equal(packInput(TAP), PACKED.tap);
    for (const [tapped, kept] of [
      [0.26, 0.3],
      [-0.01, 0],
      [-99.9, -99.9],
      [1e9, 100],
      [-Infinity, -100],
      [NaN, 0],
    ] as const) {
      const unpacked = unpackInput(packInput({ ...NO_INPUT, tap: { x: tapped, y: tapped } }));
      assert.deepEqual(unpacked?.tap, { x: kept, y: kept });
    }
    assert.equal(unpackInput(578 + 2001 * 2001), undefined);
  });

  it("is logged only from a seat that steers nothing, whose stick is not", () => {
    const match = matchOf(beaters);
    match.step([[TAP], [NO_INPUT], [TAP], [NO_INPUT]]);
    match.step([[TAP], [NO_INPUT], [NO_INPUT], []]);
    assert.deepEqual(match.takeEntry().inputs, [
      [0, 1, PACKED.atRest],
      [0, 2, PACKED.tap],
      [1, 2],
    ]);
  });

  it("is illegal from a seat that steers and in a classic match, as is a tapper's stick", () => {
    matchOf(beaters, [[0, 2, PACKED.tap]]);
    assert.throws(() => matchOf(beaters, [[0, 0, PACKED.tap]]), /illegal input/);
    assert.throws(() => matchOf(quidditch, [[0, 0, PACKED.tap]]), /illegal input/);
    assert.throws(() => matchOf(beaters, [[0, 2, PACKED.atRest]]), /illegal input/);
  });

  it("needs a game whose view says who steers, as its rules do", () => {
    assert.match(faultIn({ ...quidditch, steerers: () => [0, 1] }) ?? "", /steerers/);
  });
});
