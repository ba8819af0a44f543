import assert from "node:assert/strict";
import { senderFor } from "../../client/ui/match/input-sender.ts";
import { Predictor } from "../../client/ui/match/predictor.ts";
import { resolveOptions } from "../../games/mower/rules/options.ts";
import type { MowerView } from "../../games/mower/rules/schema.ts";
import { motion } from "../../games/mower/screen/motion.ts";
import { distance } from "../../shared/kit/live/geometry.ts";
import { inputFor } from "../../shared/kit/live/input.ts";
import { createParty } from "../support/guests.ts";
import { openLive, startAtQuidditch } from "../support/live.ts";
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

// An upgrade of Colyseus that changes how inputs are counted or acknowledged fails here.
describe("A page's inputs", () => {
  const server = useServer();

  async function sitDown() {
    const ada = await createParty(server);
    const bo = await ada.invite("Bo");
    await startAtQuidditch(ada, {});
    (await openLive(server, ada.matchId, bo)).sit();
    const tab = await openLive(server, ada.matchId, ada);
    const frames: unknown[] = [];
    tab.serverRoom?.clients.get(tab.room.sessionId)?.ref.on("message", (it) => frames.push(it));
    return { tab, frames, sender: senderFor(tab.room) };
  }

  it("are sent when they change and on every fourth tick, and are all acknowledged", async () => {
    const { tab, frames, sender } = await sitDown();
    for (const x of [1, 1, 1, 1, 1, 1, 0, -1, -1, -1, -1]) sender.send(inputFor(x, 0, false));
    await until(() => sender.handle.lastProcessed === 11);
    assert.equal(frames.length, 4);
    assert.equal(tab.state.seats[0]?.presence, "here");
  });

  it("keep up with the server if it takes repeats that a slow page has not made yet", async () => {
    const { sender } = await sitDown();
    const { handle } = sender;
    sender.send(inputFor(1, 0, false));
    await until(() => handle.lastProcessed === 4);
    assert.equal(handle.sentCount, 4);
    for (let tick = 0; tick < 4; tick++) sender.send(inputFor(1, 0, false));
    assert.equal(handle.sentCount, 5);
  });
});
