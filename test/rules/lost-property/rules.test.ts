import assert from "node:assert/strict";
import { itemAt, range, sum, type Seat } from "#kit/rules";
import { isRefused } from "../../../shared/refusal.ts";
import { Table } from "./table.ts";

describe("Lost Property's points", () => {
  it("are 1,000 for the truth and 500 for each one fooled, paid once the room has seen why", () => {
    const table = new Table(5).playUntil("label");
    const { artist, truth } = table;
    const [ada = 0, bo = 0, cy = 0, di = 0] = table.label("ant", "bat", "cat", "dog");
    table.pick(ada, truth);
    table.pick(bo, "cat");
    table.pick(cy, "ant");
    table.pick(di, "ant");

    const told = range(3).map(() => {
      const { beat, verdict, scores } = table.view;
      const label = table.labels[verdict?.choice ?? -1];
      table.match.timeUp();
      return [beat, label, verdict?.pickers, sum(scores)];
    });
    assert.deepEqual(told, [
      ["lie", "cat", [bo], 0],
      ["lie", "ant", [cy, di], 500],
      ["truth", truth, [ada], 1500],
    ]);
    // The artist's 1,500, shared among four guessers, to the nearest ten.
    const scores = [ada, bo, cy, di, artist].map((seat) => table.view.scores[seat]);
    assert.deepEqual(scores, [2000, 0, 500, 0, 380]);
  });

  it("give the artist in a full room 1,000 to share among 29 finders", () => {
    const table = new Table(30).playUntil("guess");
    for (const seat of table.match.due) table.pick(seat, table.truth);
    assert.equal(table.view.verdict?.makerPoints, 29 * 30);
  });

  it("decide the places, and make no winner if there are none", () => {
    const table = new Table(3).playUntil("guess");
    const [finder = 0, other = 0] = table.match.due;
    const { artist } = table;
    table.pick(finder, table.truth);
    const { places = [], winners } = table.playUntil("over").match.result ?? {};
    assert.deepEqual([places[finder], places[artist], places[other]], [1, 2, 3]);
    assert.deepEqual(winners, [finder]);
    assert.deepEqual(new Table(3).playUntil("over").match.result?.winners, []);
  });
});

describe("Lost Property's rota", () => {
  for (const seats of range(31).slice(3)) {
    it(`is fair to ${seats}, with seven labels at most, and everybody guessing`, () => {
      const table = new Table(seats, 2);
      const shown = range(seats).map(() => 0);
      const written = range(seats).map(() => 0);
      table.playUntil("gallery", () => {
        const { beat, artists, choices } = table.view;
        const { due } = table.match;
        for (const seat of beat === "label" ? due : []) {
          assert.notEqual(itemAt(artists, table.secretOf(seat).toLabel ?? -1).seat, seat);
          written[seat]!++;
        }
        if (beat !== "guess") return;
        shown[table.artist]!++;
        assert.ok(choices >= 3 && choices <= 7, `${choices} labels`);
        assert.deepEqual(due, range(seats).toSpliced(table.artist, 1));
      });
      for (const counts of [shown, written])
        assert.ok(Math.max(...counts) - Math.min(...counts) <= 1, counts.join());
      assert.equal(table.view.choices, 2 * seats, "the gallery has every drawing");
    });
  }

  it("shows bots' doodles only while people have drawn fewer than three", () => {
    const shownWith = (people: number): Seat[] => {
      const table = new Table(5).deal().draw(range(people));
      const shown: Seat[] = [];
      table.draw(table.match.due, { isBot: true }).playUntil("gallery", () => {
        if (table.view.beat === "guess") shown.push(table.artist);
      });
      return shown.toSorted((one, other) => one - other);
    };
    assert.deepEqual([shownWith(2), shownWith(3)], [range(5), range(3)]);
  });
});

describe("Time running out in Lost Property", () => {
  it("leaves out whoever has not drawn, who still labels and guesses", () => {
    const table = new Table(3).deal().draw([0]);
    table.do(1, { kind: "draw", strokes: [] });
    table.match.timeUp();
    assert.deepEqual([table.artist, table.label(), table.match.due], [0, [1, 2], [1, 2]]);
    assert.equal(table.playUntil("gallery").view.choices, 1);
  });

  it("goes on with the labels that are in, and with none shows the truth for no points", () => {
    const table = new Table(3).playUntil("label");
    table.do(itemAt(table.match.due, 0), { kind: "label", text: "a bus" });
    table.match.timeUp();
    assert.deepEqual([table.view.beat, table.view.choices], ["guess", 2]);

    table.playUntil("label").do(itemAt(table.match.due, 0), { kind: "pass" });
    table.match.timeUp();
    assert.deepEqual([table.view.beat, table.view.verdict?.makerPoints], ["truth", 0]);
  });

  it("ends a match in which nobody draws", () => {
    const { match } = new Table(3).deal();
    match.timeUp();
    assert.deepEqual(match.result, { places: [1, 1, 1], winners: [] });
  });
});

describe("A latecomer to Lost Property", () => {
  it("waits for the next round, starts on nothing, and is shown first", () => {
    const table = new Table(3, 2);
    table.playUntil("standings", () => {
      assert.equal(table.match.letsLatecomersIn, table.view.beat === "dealing");
    });
    assert.ok(!isRefused(table.playUntil("dealing").match.seatLatecomer()));
    assert.deepEqual([table.deal().match.due, table.view.scores[3]], [range(4), 0]);
    assert.equal(table.draw().artist, 3);
    assert.equal(table.playUntil("over").match.result?.places.length, 4);
  });
});

describe("The truth in Lost Property", () => {
  it("is only in its artist's secret, until it is among the labels", () => {
    const table = new Table(12).deal();
    table.playUntil("gallery", () => {
      const { view, match } = table;
      assert.doesNotMatch(JSON.stringify([view, match.events]), /thing|lie of/);
      assert.equal(view.verdict !== undefined, view.phase === "reveal");
      if (view.beat === "draw" || view.beat === "label") assert.deepEqual(table.labels, []);
      else assert.deepEqual(table.labels.join().match(/a thing [\d-]+/g), [table.truth]);
      for (const seat of range(12)) {
        const known = JSON.stringify(table.secretOf(seat)).match(/a thing [\d-]+/g);
        assert.deepEqual(known, [`a thing 1-${seat}-`]);
      }
    });
  });

  it("may be in any place among them", () => {
    const places = range(40).map((seed) => {
      const table = new Table(4, 1, `${seed}`).playUntil("guess");
      return table.labels.indexOf(table.truth);
    });
    assert.deepEqual(new Set(places), new Set(range(4)));
  });
});

describe("Lost Property's gallery", () => {
  const entryOf = (table: Table, seat: Seat): number => itemAt(table.secretOf(seat).own, 0);
  const vote = (table: Table, seat: Seat, artist: Seat, more = {}) =>
    table.try(seat, { kind: "guess", choice: entryOf(table, artist), ...more });

  it("adds the crowd's votes to the players', for a prize that is worth no points", () => {
    const table = new Table(3).playUntil("gallery");
    assert.equal(vote(table, 0, 0), "own-choice");
    vote(table, 0, 1);
    vote(table, 2, 1);
    vote(table, 1, 2);
    table.match.timeUp(range(3).map((choice) => (choice === entryOf(table, 2) ? 2 : 0)));
    assert.deepEqual(table.view.prize, [{ seat: 2, votes: 3 }]);
    assert.deepEqual(table.playUntil("over").view.scores, [0, 0, 0]);
  });

  it("lets three equals at most share the prize", () => {
    const table = new Table(5).playUntil("gallery");
    for (const seat of range(5)) vote(table, seat, (seat + 1) % 5);
    assert.equal(table.playUntil("prize").view.prize.length, 3);
  });

  it("takes no bot's doodle as an entry, nor a bot's vote while a person has voted", () => {
    const table = new Table(4).deal().draw([0, 1]).draw([2, 3], { isBot: true });
    const { choices, doodlers } = table.playUntil("gallery").view;
    assert.deepEqual([choices, new Set(doodlers)], [2, new Set([2, 3])]);
    assert.equal(table.try(0, { kind: "guess", choice: 2 }), "illegal-action");
    for (const seat of [2, 3]) vote(table, seat, 0, { isBot: true });
    vote(table, 0, 1);
    assert.deepEqual(table.playUntil("prize").view.prize, [{ seat: 1, votes: 1 }]);
  });

  it("hangs the latest 60 of a longer match", () => {
    const { labels } = new Table(30, 3).playUntil("gallery");
    assert.equal(labels.length, 60);
    assert.doesNotMatch(labels.join(), /thing 1-/);
  });
});
