import assert from "node:assert/strict";
import { Replay } from "../../../shared/match/replay.ts";
import { gameById } from "../../support/catalog.ts";
import { playQuidditch, playRace } from "./played.ts";

for (const [kind, play] of Object.entries({ turn: playRace, live: playQuidditch })) {
  describe(`The replay of a ${kind} game`, () => {
    it("shows what was shown at any point, going forwards or back", () => {
      const { record, views } = play();
      const replay = new Replay(gameById(record.game), record);
      assert.equal(replay.length, views.length - 1);
      for (const share of [0, 0.3, 0.3, 0.9, 0.5, 1, 0.99, 0, 1]) {
        const position = Math.floor(share * replay.length);
        replay.seek(position);
        assert.equal(replay.position, position);
        assert.equal(JSON.stringify(replay.match.view), views[position]);
      }
      assert.deepEqual(replay.match.result, record.result);
    });

    it("stops at either end, and on whole steps", () => {
      const { record } = play();
      const replay = new Replay(gameById(record.game), record);
      for (const [wanted, reached] of [
        [Infinity, replay.length],
        [-5, 0],
        [2.7, 2],
      ] as const) {
        replay.seek(wanted);
        assert.equal(replay.position, reached);
      }
    });
  });
}
