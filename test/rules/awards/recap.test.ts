import assert from "node:assert/strict";
import fc from "fast-check";
import { mostOften } from "#kit/rules";
import { range } from "../../../shared/lists.ts";
import type { Evening } from "../../../shared/party/evening.ts";
import { makeParty } from "../../../shared/party/party.ts";
import { pickAwards, pickWorks } from "../../../shared/party/recap-picks.ts";
import { recapOf, sittingsToRecap } from "../../../shared/party/recap.ts";
import type { Sitting } from "../../../shared/party/sittings.ts";
import { catalog } from "../../support/catalog.ts";
import { SEEDED } from "../seeded.ts";

const HOUR_MS = 3_600_000;

describe("A recap's awards", () => {
  it("are true, go to everybody who has a claim, and are a lead for whoever has one", () => {
    const people = 30;
    const tallies = fc.array(fc.array(fc.nat(people - 1), { maxLength: 60 }), { maxLength: 18 });
    const property = fc.property(tallies, (named) => {
      const offers = named.flatMap((all, at) =>
        mostOften(all).map((claim) => ({ ...claim, game: at, kind: `kind-${at % 6}` })),
      );
      const given = pickAwards(offers, people);
      for (const { person, game, figure, standing } of given) {
        const counts = range(people).map((who) => named[game]!.filter((it) => it === who).length);
        const asGood = counts.filter((count) => count >= figure).length;
        assert.equal(figure, counts[person]);
        assert.equal(
          standing,
          figure < Math.max(...counts) ? "mention" : asGood > 1 ? "shared" : "sole",
        );
      }
      for (const { who, place } of offers) {
        const own = given.filter(({ person }) => person === who);
        assert.ok(own.length === 1 || (own.length > 1 && given.length <= 6));
        assert.ok(place > 1 || own.every(({ standing }) => standing !== "mention"));
      }
    });
    fc.assert(property, SEEDED);
  });

  it("are three each for two people who have earned more", () => {
    const offers = range(10).flatMap((at) =>
      mostOften([at % 2]).map((claim) => ({ ...claim, game: 0, kind: `kind-${at}` })),
    );
    assert.deepEqual(
      pickAwards(offers, 2).map(({ person }) => person),
      [0, 0, 0, 1, 1, 1],
    );
  });
});

describe("A recap's works", () => {
  it("are each game's best first, and at most four answers beside the drawings", () => {
    const worksOf = (game: number, drawing: string) =>
      range(3).map((at) => ({
        game,
        drawing,
        kind: "",
        figure: at,
        makers: [0],
        words: [],
        keys: [],
      }));
    assert.deepEqual(
      pickWorks([worksOf(0, ""), worksOf(1, ""), worksOf(2, "0000")]).map(
        (it) => `${it.game}.${it.figure}`,
      ),
      ["0.0", "1.0", "2.0", "0.1", "1.1", "2.1", "2.2"],
    );
  });
});

describe("What a recap covers", () => {
  const sitting = (id: string, more: Partial<Sitting> = {}): Sitting => {
    return {
      id,
      gameId: "mower",
      commitment: "",
      startedAt: 0,
      players: [],
      status: "finished",
      ...more,
    };
  };
  const score = (name: string, points: number) => ({ memberId: points, name, badge: 0, points });
  const party = { ...makeParty(catalog, "id", "CODE", "Theme"), scores: [score("Al", 9)] };
  const sittings = [
    sitting("earlier evening", { eveningWeight: 2 }),
    sitting("first", { eveningWeight: 1 }),
    sitting("ended early", { eveningWeight: 1, status: "abandoned" }),
    sitting("in a pause"),
    sitting("finale", { eveningWeight: 2 }),
  ];

  it("is the evening's own games and scores, and without an evening the party's", () => {
    const evening = { played: ["mower", "mower"], scores: [score("Bo", 3)] } as Evening;
    const covered = [{ ...party, evening }, party].map((it) => [
      sittingsToRecap(it, sittings).map(({ id }) => id),
      recapOf(it, [], 0).people.map(({ name }) => name),
    ]);
    assert.deepEqual(covered, [
      [["first", "finale"], ["Bo"]],
      [["earlier evening", "first", "in a pause", "finale"], ["Al"]],
    ]);
  });

  it("is dated by the start of the latest night", () => {
    const played = [0, 47, 49].map((hours) => ({
      sitting: sitting("", { startedAt: hours * HOUR_MS }),
      highlights: undefined,
    }));
    assert.equal(recapOf(party, played, 0).startedAt, "1970-01-02T23:00:00.000Z");
  });
});
