import assert from "node:assert/strict";
import { cueOfNews } from "../../../client/ui/presenter/club-cue.ts";
import { lines as en } from "../../../client/ui/presenter/lines/en.ts";
import { lines as sv } from "../../../client/ui/presenter/lines/sv.ts";
import { cuesOfResult } from "../../../client/ui/presenter/match-cues.ts";
import type { ClubNews } from "../../../shared/party/schema.ts";
import { finish, lobbyOf, partyOf, run, snapshotOf } from "../../support/party.ts";
import { MINUTE, Tv } from "./evening.ts";

const sitting = lobbyOf(
  finish(snapshotOf(run(partyOf("Ada", "Ben"), "Ada", "start")), [0]),
).sitting!;
const KINDS = ["record", "streak", "streak-ended", "rivalry"] as const;

function partyWith(...kinds: ClubNews["kind"][]) {
  const facts = { sittingId: sitting.id, who: "Ada", other: "Ben", figure: 4, otherFigure: 3 };
  return { sitting, clubNews: kinds.map((kind) => ({ ...facts, kind })) };
}

describe("The presenter at a club", () => {
  it("keeps the news until the screen has shown the result that it is of", () => {
    const party = partyWith("record", "streak");
    assert.equal(cueOfNews(party, "playing", en), undefined);
    assert.equal(cueOfNews(party, undefined, en), undefined);
    assert.equal(
      cueOfNews({ ...party, sitting: { ...sitting, id: "next" } }, "finished", en),
      undefined,
    );
    assert.deepEqual(cueOfNews(party, "finished", en)?.pools, [en.record]);
  });

  it("tells it after last place, and before the usual line on the winner", () => {
    const tv = new Tv();
    const finishers = [
      { name: "Cy", place: 1, hasWon: true },
      { name: "Di", place: 2, hasWon: false },
    ];
    tv.cue([...cuesOfResult(finishers, en), cueOfNews(partyWith("streak"), "finished", en)!]);
    tv.wait(15_000);
    assert.deepEqual(
      tv.heard.map(({ text }) => /Ada|Cy|Di\b/.exec(text)?.[0]),
      ["Di", "Ada", "Cy"],
    );
  });

  it("has a new line for the same news after each of an evening's twelve games", () => {
    for (const [lines, kind] of [en, sv].flatMap((it) =>
      KINDS.map((each) => [it, each] as const),
    )) {
      const tv = new Tv();
      for (let game = 0; game < 12; game++) {
        tv.cue([cueOfNews(partyWith(kind), "finished", lines)!]);
        tv.wait(8 * MINUTE);
      }
      const said = new Set(tv.heard.map(({ text }) => text));
      assert.equal(said.size, 12, kind);
      for (const text of said)
        assert.match(text, kind === "rivalry" ? /4\D+3/ : /^[^{}]*Ada[^{}]*$/);
    }
  });
});
