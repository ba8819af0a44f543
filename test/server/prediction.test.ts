import assert from "node:assert/strict";
import { Predictor } from "../../client/ui/match/predictor.ts";
import { resolveOptions } from "../../games/mower/rules/options.ts";
import type { MowerView } from "../../games/mower/rules/schema.ts";
import { motion } from "../../games/mower/screen/motion.ts";
import { distance } from "../../shared/kit/live/geometry.ts";
import { inputFor } from "../../shared/kit/live/input.ts";
import { createParty } from "../support/guests.ts";
import { openLive } from "../support/live.ts";
import { useServer } from "../support/server.ts";
import { until } from "../support/until.ts";

describe("A page's prediction", () => {
  const server = useServer();

  it("moves a mower, whose fields are quantized, ahead of the server", async () => {
    const ada = await createParty(server);
    const bo = await ada.invite("Bo");
    await ada.lobby.do("pick-game", { gameId: "mower" });
    await ada.lobby.do("start");
    (await openLive(server, ada.matchId, bo)).sit();
    const tab = await openLive<MowerView>(server, ada.matchId, ada);
    const predictor = new Predictor(tab.room, motion, resolveOptions({}), 0);
    const start = { ...tab.view.crafts[0]! };

    await until(() => {
      predictor.advance(performance.now(), tab.state, inputFor(1, 0, false));
      return predictor.prediction!.craft.x > Math.max(start.x, tab.view.crafts[0]!.x) + 0.02;
    }, 20_000);
    assert.ok(distance(predictor.craftOf(0), predictor.prediction!.craft) < 1);
    predictor.close();
  }).timeout(30_000);
});
