import assert from "node:assert/strict";
import { range, sum } from "../../../shared/lists.ts";
import {
  lawnShare,
  raceSeconds,
  snitchesAmongBeaters,
  snitchesCaught,
  type Player,
} from "../../support/pilots.ts";

/** The table in docs/phones.md is of 20. */
const MATCHES = Number(process.env.MATCHES ?? 5);

describe("The steering assist, over many matches", () => {
  for (const [figure, trial, hasButtons, sign] of [
    ["seconds in a race, with the stick", raceSeconds, false, -1],
    ["seconds in a race, with buttons", raceSeconds, true, -1],
    ["share of the lawn, with the stick", lawnShare, false, 1],
    ["share of the lawn, with buttons", lawnShare, true, 1],
    ["snitches in Quidditch", snitchesCaught, false, 1],
    ["snitches in Beaters", snitchesAmongBeaters, false, 1],
  ] as const) {
    it(`betters a clumsy pilot's ${figure}`, () => {
      const meanOf = (hand: Player["hand"], hasAssist: boolean): number =>
        sum(range(MATCHES).map((seed) => trial({ hand, hasButtons, hasAssist }, seed))) / MATCHES;
      const [alone, helped] = [meanOf("clumsy", false), meanOf("clumsy", true)];
      const good = [false, true].map((hasAssist) => meanOf("good", hasAssist).toFixed(1));
      console.log(
        `      Clumsy ${alone.toFixed(1)} → ${helped.toFixed(1)}, good ${good.join(" → ")}`,
      );
      assert.ok(sign * helped > sign * alone);
    }).timeout(MATCHES * 10_000);
  }
});
