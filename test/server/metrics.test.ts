import assert from "node:assert/strict";
import { startRace } from "../support/guests.ts";
import { startQuidditch } from "../support/live.ts";
import { useServer } from "../support/server.ts";
import { until } from "../support/until.ts";

describe("/metrics", () => {
  const server = useServer();
  const scrape = async () => (await fetch(`${server.url}metrics`)).text();

  it("counts rooms, connections, actions and refusals, and names no party or person", async () => {
    const { ada, tabs } = await startRace(server);
    await tabs[1].roll(1);
    await tabs[0].roll(0);
    const text = await scrape();
    for (const line of [
      "game_night_rooms 2",
      "game_night_connections 4",
      'game_night_actions_total{type="act"} 1',
      'game_night_refusals_total{code="not-your-turn"} 1',
    ]) {
      assert.ok(text.split("\n").includes(line), line);
    }
    assert.match(text, /^game_night_store_latency_seconds_count [1-9]/m);
    assert.match(text, /^game_night_event_loop_delay_seconds \d/m);
    for (const secret of ["Ada", ada.membership.code, ada.matchId])
      assert.ok(!text.includes(secret));
  });

  it("times the ticks of live rooms", async () => {
    const { tabs } = await startQuidditch(server);
    await until(() => tabs[0].view.tick > 0);
    assert.match(await scrape(), /^game_night_tick_lateness_seconds_count [1-9]/m);
  });
});
