import assert from "node:assert/strict";
import { range } from "../../../shared/lists.ts";
import { colourOf, emblemOf, pickBadge, standsOut } from "../../../shared/party/badges.ts";
import { playersOf } from "../../../shared/party/party.ts";
import { join, partyOf, run, SIX } from "../../support/party.ts";

const guests = (count: number) => range(count).map((number) => `Guest ${number}`);
const kinds = (badges: number[]) => [colourOf, emblemOf].map((of) => new Set(badges.map(of)).size);

describe("Badges", () => {
  it("pair each of eight colours with each of eight emblems", () => {
    assert.deepEqual(kinds(range(64)), [8, 8]);
    assert.equal(new Set(range(64).map((it) => `${colourOf(it)} ${emblemOf(it)}`)).size, 64);
  });

  it("stand out only when both the colour and the emblem differ", () => {
    for (const badge of range(64)) {
      assert.equal(range(64).filter((other) => standsOut(other, [badge])).length, 7 * 7);
    }
  });

  it("give the first eight members a colour and an emblem of their own", () => {
    assert.deepEqual(kinds(partyOf(...guests(8)).members.map(({ badge }) => badge)), [8, 8]);
  });

  it("are not worn twice among 64 members", () => {
    assert.equal(new Set(partyOf(...guests(64)).members.map(({ badge }) => badge)).size, 64);
  });

  it("still stand out at the table when every one is worn", () => {
    assert.deepEqual(kinds([0, 1, 2, pickBadge([0, 1, 2], range(64))]), [4, 4]);
  });

  it("change for the newcomer to the table, not for those already there", () => {
    const before = partyOf(...SIX);
    for (const name of guests(2)) join(before, name, { playsNext: false });
    join(before, "Gus");
    const badges = playersOf(run(before, "Flo", "leave")).map(({ badge }) => badge);
    assert.deepEqual(kinds(badges), [6, 6]);
    assert.deepEqual(
      badges.slice(0, 5),
      before.members.slice(0, 5).map(({ badge }) => badge),
    );
  });
});
