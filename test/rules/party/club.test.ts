import assert from "node:assert/strict";
import fc from "fast-check";
import { careerIn, emptyLedger, enterGame, ratingOf } from "../../../server/clubs/ledger.ts";
import { clubUpdateFor } from "../../../shared/club/update.ts";
import { range, sum } from "../../../shared/lists.ts";
import { isTonight, NIGHT_MS } from "../../../shared/party/club.ts";
import type { Party } from "../../../shared/party/party.ts";
import { partyOf, run } from "../../support/party.ts";
import { SEEDED } from "../seeded.ts";
import { throughAnyEvening } from "./evenings.ts";

describe("What a party tells its club", () => {
  it("adds up to its scoreboard, whenever the club began and whatever happens", () => {
    let [evenings, mostPoints] = [0, 0];
    throughAnyEvening(() => {
      const told = new Map<string, number>();
      let [before, stepsToClub]: [Party | undefined, number] = [undefined, evenings++ % 30];
      return (party) => {
        if (stepsToClub-- > 0) return;
        const after = { ...party, club: { id: "club", name: "Club", since: 0 } };
        for (const { id, seats } of clubUpdateFor(before, after)?.played ?? []) {
          told.set(id, sum(seats.map(({ points }) => points)));
        }
        before = after;
        const points = sum(party.scores.map((it) => it.points));
        assert.equal(sum([...told.values()]), points);
        mostPoints = Math.max(mostPoints, points);
      };
    });
    assert.ok(mostPoints > 3, "No evening had two results");
  });

  it("is nothing when nothing of the club's has changed", () => {
    const party = run(partyOf("Ada", "Ben"), "Ada", "start-club", { name: "Club" });
    assert.equal(clubUpdateFor(party, run(party, "Ada", "start")), undefined);
  });
});

describe("A club's party", () => {
  it("is tonight's until twelve hours after its opening or its date, unless all have left", () => {
    const party = run(partyOf("Ada"), "Ada", "start-club", { name: "Club" });
    party.club!.since = 10 * NIGHT_MS;
    const at = (nights: number, changes = {}) =>
      isTonight({ ...party, ...changes }, nights * NIGHT_MS);
    const dated = { startsAt: 20 * NIGHT_MS };
    assert.deepEqual([at(10.9), at(11), at(15, dated), at(21, dated)], [true, false, true, false]);
    assert.equal(at(10, { members: [] }), false);
  });
});

describe("A club's ledger", () => {
  const orders = fc.array(fc.shuffledSubarray(range(8), { minLength: 2 }), { maxLength: 40 });

  it("raises a winner, lowers the last, and counts each meeting once", () => {
    const property = fc.property(orders, (games) => {
      const ledger = emptyLedger();
      for (const order of games) {
        const skills = () => [order[0]!, order.at(-1)!].map((id) => careerIn(ledger, id).skill.mu);
        const before = skills();
        enterGame(ledger, gameOf(order));
        assert.ok(skills()[0]! > before[0]! && skills()[1]! < before[1]!);
      }
      const met = games.filter((order) => order.includes(0) && order.includes(1));
      assert.equal(
        (careerIn(ledger, 0).ahead[1] ?? 0) + (careerIn(ledger, 1).ahead[0] ?? 0),
        met.length,
      );
    });
    fc.assert(property, SEEDED);
  });

  it("rates nobody for playing bots, or for a game that nobody won", () => {
    const ledger = emptyLedger();
    enterGame(ledger, gameOf([1]));
    enterGame(ledger, { ...gameOf([1, 2]), isDecided: false });
    assert.deepEqual(
      [1, 2].map((id) => ratingOf(careerIn(ledger, id))),
      [1000, 1000],
    );
  });
});

function gameOf(order: number[]) {
  const finishers = order.map((personId, at) => ({
    personId,
    place: at + 1,
    isWinner: at === 0,
    points: 0,
  }));
  const night = { id: "night", theme: "" };
  return { night, playedAt: "", isBonus: false, isDecided: true, finishers, presentIds: [] };
}
