import assert from "node:assert/strict";
import { mayVote } from "../../../games/yes-but/rules/view.ts";
import { range } from "../../../shared/lists.ts";
import { isRefused } from "../../../shared/refusal.ts";
import { accepted } from "../../support/outcomes.ts";
import { randomFrom } from "../seeded.ts";
import { Studio } from "./studio.ts";

function playAsBot({ match }: Studio, seat: number): void {
  accepted(match.play(seat, match.advise("botAction", seat, randomFrom("bot"))));
}

/** Three players, of whom all say yes to everything. */
function toBallot(studio: Studio): Studio {
  while (studio.view.beat !== "ballot") {
    if (studio.view.beat === "vote") studio.vote("yyy");
    else studio.timeUp();
  }
  return studio;
}

describe("Yes, But: writing", () => {
  it("takes 45 s, or ends with the last catch", () => {
    const studio = new Studio(3);
    assert.equal(studio.match.phase?.seconds, 45);
    for (const seat of studio.seats) studio.write(seat);
    assert.deepEqual([studio.view.phase, studio.view.count], ["vote", 3]);
  });

  it("shows nobody's offer or catch meanwhile", () => {
    const studio = new Studio(3);
    studio.write(0);
    assert.doesNotMatch(JSON.stringify([studio.view, studio.match.worksOnShow]), /Offer|catch/);
    assert.deepEqual(studio.briefOf(1).catches, []);
  });

  it("leaves out an offer that has no catch when the time runs out", () => {
    const studio = new Studio(4).writeAs(2);
    assert.deepEqual([studio.view.count, studio.authors], [1, [2]]);
    assert.equal(studio.match.worksOnShow[1], "catch 2");
  });

  it("has no winner if nobody ever writes", () => {
    assert.deepEqual(new Studio(3).timeUp().match.result?.winners, []);
  });

  it("takes 80 characters, and refuses more or none", () => {
    const { match } = new Studio(3);
    const refuses = (text: string) => isRefused(match.play(0, { kind: "write", text }));
    assert.deepEqual([" ", "a".repeat(81), "a".repeat(80)].map(refuses), [true, true, false]);
  });

  it("lets nobody pass their own words off as a bot's", () => {
    const action = { kind: "write", text: "a bot never said this", isStock: true };
    assert.ok(isRefused(new Studio(3).match.play(0, action)));
  });
});

describe("Yes, But: a big room", () => {
  it("gives up to ten players an offer each, and more share at most ten, two or three to each", () => {
    for (const players of range(31).slice(3)) {
      const studio = new Studio(players);
      const briefs = studio.seats.map((seat) => studio.briefOf(seat));
      for (const { offer, partners } of briefs) {
        assert.ok((players <= 10 ? [0] : [1, 2]).includes(partners.length), `${players} players`);
        assert.equal(briefs.filter((it) => it.offer === offer).length, partners.length + 1);
      }
      assert.ok(studio.writeAs(...studio.seats).view.count <= 10, `${players} players`);
    }
  });

  it("shows the catch that most of a group back, however they type it, and pays them all", () => {
    for (const seed of range(5)) {
      const studio = new Studio(30, 1, `seed ${seed}`);
      const [second = -1, third = -1] = studio.briefOf(0).partners;
      studio.write(0, "it rains");
      studio.write(second, "it snows");
      studio.write(third, "It  SNOWS");
      assert.equal(studio.runTo("vote").match.worksOnShow[1], "it snows");

      const voters = studio.seats.filter((seat) => !studio.authors.includes(seat));
      studio.vote(studio.seats.map((seat) => (voters.indexOf(seat) % 2 ? "y" : "n")).join(""));
      const { points } = studio.runTo("points").view;
      assert.deepEqual([points[0], points[second], points[third]], [100, 100, 100]);
    }
  });

  it("puts a person's catch before that of a bot in their group", () => {
    const studio = new Studio(30);
    for (const partner of studio.briefOf(0).partners) playAsBot(studio, partner);
    assert.equal(studio.writeAs(0).match.worksOnShow[1], "catch 0");
  });
});

describe("Yes, But: the funniest", () => {
  it("is whichever has most votes, and earns no points", () => {
    const studio = toBallot(new Studio(3).writeAs(0, 1, 2));
    const { nominees, points } = studio.view;
    const { view, match } = studio.timeUp([1, 0, 4]);
    assert.deepEqual(view.prizes, [{ round: 1, wits: nominees[2], votes: 4, isByLot: false }]);
    assert.equal(match.worksOnShow[1], `catch ${nominees[2]?.[0]}`);
    assert.deepEqual(view.points, points);
  });

  it("is drawn between equals, and is nobody without a vote", () => {
    const ballot = () => toBallot(new Studio(3).writeAs(0, 1, 2));
    assert.equal(ballot().timeUp([2, 2, 1]).view.prizes[0]?.isByLot, true);
    assert.deepEqual(ballot().timeUp([0, 0, 0]).view.prizes, []);
  });

  it("cannot be voted for by its author", () => {
    const { view } = toBallot(new Studio(3).writeAs(0, 1, 2));
    const allowed = view.nominees.filter((_, choice) => mayVote(view, 0, choice));
    assert.deepEqual(new Set(allowed.flat()), new Set([1, 2]));
  });

  it("is never a bot's, whose catch is called stock once its author is shown", () => {
    const alone = new Studio(3);
    playAsBot(alone, 0);
    assert.equal(alone.runTo("vote").vote("yyy").view.isStock, false);
    assert.equal(alone.runTo("author").view.isStock, true);

    const studio = new Studio(3);
    playAsBot(studio, 0);
    const { nominees } = toBallot(studio.writeAs(1, 2)).view;
    assert.deepEqual(new Set(nominees.flat()), new Set([1, 2]));
  });
});

describe("Yes, But: a match", () => {
  it("seats a latecomer between rounds, with no points and an offer of their own", () => {
    const studio = new Studio(3, 2).writeAs(0);
    assert.ok(isRefused(studio.match.seatLatecomer()));
    accepted(studio.vote("yyn").runTo("deal").match.seatLatecomer());
    studio.deal();
    assert.deepEqual(studio.view.points, [100, 0, 0, 0]);
    assert.deepEqual(studio.briefOf(3).partners, []);
  });

  it("is won by the most points over all rounds", () => {
    const studio = new Studio(3, 2).writeAs(0).vote("yyn").runTo("deal");
    studio.deal();
    studio.writeAs(1).vote("nyn").runTo("over");
    assert.deepEqual(studio.view.points, [110, 0, 10]);
    assert.deepEqual(studio.match.result, { places: [1, 3, 2], winners: [0] });
  });
});
