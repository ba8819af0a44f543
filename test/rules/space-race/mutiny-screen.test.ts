import assert from "node:assert/strict";
import mutiny from "../../../games/space-race/mutiny/rules/index.ts";
import { follow } from "../../../games/space-race/mutiny/screen/follow.ts";
import { nicknamesOf } from "../../../games/space-race/mutiny/screen/nicknames.ts";
import { spotTags } from "../../../games/space-race/mutiny/screen/scene/tag-spots.ts";
import { layOut } from "../../../games/space-race/screen/scene/layout.ts";
import { berth } from "../../../games/space-race/screen/scene/poses.ts";
import { range } from "../../../shared/lists.ts";
import { randomFrom } from "../seeded.ts";

describe("Mutiny's screen", () => {
  it("arrives at the rules' own view by following their events", () => {
    const random = randomFrom("following");
    for (const seats of [2, 12]) {
      const cup = mutiny.setUp(seats, mutiny.resolveOptions({}), random);
      let shown = mutiny.view(cup);
      while (!mutiny.result(cup)) {
        assert.deepEqual(shown, mutiny.view(cup));
        for (const seat of mutiny.due(cup).slice(1)) {
          mutiny.apply(cup, seat, { kind: "fire", die: 0, target: random.below(seat) }, random);
        }
        shown = mutiny.timeUp!(cup, random).reduce(follow, shown);
      }
      assert.deepEqual(shown.racers, cup.racers);
    }
  });

  it("shortens long names so that they can still be told apart", () => {
    const names = [
      "Bo Ek",
      "Alexandra Wolfe",
      "Bartholomew Higgs",
      "Anna Lindqvist",
      "Anna Lindström",
    ];
    assert.deepEqual(
      nicknamesOf(
        names.map((name) => ({ name })),
        9,
      ),
      ["Bo Ek", "Alexandra", "Bartholo…", "Anna L…st", "Anna L…öm"],
    );
  });

  it("lines a full house up at the start, with every rocket whole and on the board", () => {
    const layout = layOut({ width: 360, height: 280 });
    for (const count of [7, 10, 12]) {
      const squares = range(count).map(() => 0);
      const poses = squares.map((_, seat) => berth(layout, squares, seat));
      for (const [seat, { x, y, size }] of poses.entries()) {
        assert.ok(Math.abs(x) + 29 * size <= layout.size.width / 2);
        for (const other of poses.slice(0, seat)) {
          assert.ok(Math.abs(x - other.x) >= 58 * size || Math.abs(y - other.y) >= 84 * size);
        }
      }
    }
  });

  it("keeps twelve wide name tags apart and on the board, wherever their rockets are bunched", () => {
    const screen = { width: 840, height: 745 };
    const tags = range(12).map(() => ({ width: 220, height: 44 }));
    for (const [x, y] of [
      [-350, 300],
      [0, 0],
      [350, -300],
    ] as const) {
      const rockets = tags.map(() => ({ x, y, width: 120, height: 120 }));
      const spots = spotTags(tags, { screen, rockets, landmarks: [] });
      for (const [seat, spot] of spots.entries()) {
        assert.ok(Math.abs(spot.x) + 110 <= 420 && Math.abs(spot.y) + 22 <= 372.5);
        for (const other of spots.slice(0, seat)) {
          assert.ok(Math.abs(spot.x - other.x) >= 220 || Math.abs(spot.y - other.y) >= 44);
        }
      }
    }
  });
});
