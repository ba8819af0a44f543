import assert from "node:assert/strict";
import { range } from "../../../shared/lists.ts";
import { colourOf, emblemOf, pickBadge, standsOut } from "../../../shared/party/badges.ts";
import { playersOf } from "../../../shared/party/party.ts";
import {
  join,
  memberNamed,
  partyOf,
  playTableTop,
  run,
  withTableTop,
} from "../../support/party.ts";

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

  it("stay with twelve people through a round of table-top games", () => {
    let party = withTableTop(partyOf(...guests(12)), "Guest 0", { maxPlayers: "10" });
    for (const _ of range(6)) {
      party = playTableTop(party);
      assert.deepEqual(
        party.members.map(({ badge }) => badge),
        range(12),
      );
    }
  });

  it("are kept for someone who has left", () => {
    const party = run(partyOf("Ada", "Ben"), "Ben", "leave");
    assert.equal(join(party, "Cy").badge, 2);
  });

  it("change for a bot that would look like someone at the table", () => {
    const before = partyOf(...guests(2));
    for (const name of guests(8).slice(2)) join(before, name, { playsNext: false });
    const party = run(before, "Guest 0", "add-bot");
    assert.deepEqual(kinds(playersOf(party).map(({ badge }) => badge)), [3, 3]);
    assert.ok(memberNamed(party, "Bleep").badge > 7);
  });
});
