import assert from "node:assert/strict";
import type { BeatersView } from "../../games/quidditch/beaters/rules/schema.ts";
import { distance } from "../../shared/kit/live/geometry.ts";
import { inputFor, TICKS_PER_SECOND } from "../../shared/kit/live/input.ts";
import { sum } from "../../shared/lists.ts";
import { useBrowser } from "../support/browser.ts";
import { createParty } from "../support/guests.ts";
import { openLive, startAtQuidditch, startBeaters } from "../support/live.ts";
import { useServer } from "../support/server.ts";
import { until } from "../support/until.ts";

describe("Beaters, in Chromium", () => {
  const browsers = useBrowser();

  it("has a phone tap a bludger onto a seeker, and aim the next with keys", async () => {
    const { server } = browsers;
    const ada = await createParty(server);
    const bo = await ada.invite("Bo");
    const phone = await (await browsers.open("phone", `p/${ada.membership.code}`)).join("Cy");
    const di = await bo.invite("Di");
    await startAtQuidditch(ada, { mode: "beaters" });
    const pitch = phone.find("application", "Pitch");
    await phone.sees("Tap ahead of Bo");
    await phone.putLessonAway();
    assert.equal(await phone.find("application", "Steering").count(), 0);
    // Or a bot would swing for her.
    await openLive(server, ada.matchId, di);
    const eyes = (await openLive<BeatersView>(server, ada.matchId, ada)).sit();
    (await openLive(server, ada.matchId, bo)).sit();
    await until(() => eyes.view.phase === "flying");

    // The first pitch is 18 across, with 1.5 of stands all round it, and Bo waits at (7, 7).
    const { width, height } = (await pitch.boundingBox())!;
    const offset = (7 * Math.min(width, height)) / 21;
    await pitch.tap({ position: { x: width / 2 + offset, y: height / 2 + offset } });
    await phone.sees("Cy hits Bo!", "log", "Game log");
    assert.ok(distance(eyes.view.players[2]!, { x: 7, y: 7 }) < 0.2);

    await phone.page.keyboard.down("ArrowLeft");
    await until(async () => {
      await phone.page.keyboard.press("Space");
      return eyes.view.players[2]!.x < 6;
    }, 30_000);
    assert.ok(Math.abs(eyes.view.players[2]!.y - 7) < 0.2);
  });
});

describe("Beaters, for twelve people", () => {
  const server = useServer();

  it("costs each of them under 8 KB a second, on the busiest level", async () => {
    const { guests, matchId } = await startBeaters(server, 12, { firstLevel: "7" });
    const tabs = await Promise.all(guests.map((it) => openLive<BeatersView>(server, matchId, it)));
    const [seekers, beaters] = [tabs.slice(0, 2).map((tab) => tab.sit()), tabs.slice(2)];
    const eyes = tabs[0]!;
    await until(() => eyes.view.phase === "flying");
    const starts = tabs.map(({ frames, view }) => ({ frames: frames.length, tick: view.tick }));

    // Far busier than people are: four times a second the seekers turn, and everybody else taps.
    for (let turn = 0; turn < 24; turn++) {
      await until(() => eyes.view.tick >= eyes.view.goTick + 15 * turn);
      for (const tab of seekers) tab.input = inputFor(Math.cos(turn), Math.sin(turn), true);
      for (const tab of tabs) tab.room.send("ping", 20 + turn);
      await Promise.all(beaters.map((tab, at) => tab.ask("tap", { x: at - 5, y: turn / 3 })));
    }

    assert.ok(eyes.view.players.slice(2).every(({ landTick }) => landTick > 0));
    const rates = tabs.map(({ frames, view }, seat) => {
      const start = starts[seat]!;
      // With the longest header that a WebSocket frame of this size has.
      const bytes = sum(frames.slice(start.frames).map(({ length }) => length + 4));
      return Math.round((bytes / (view.tick - start.tick)) * TICKS_PER_SECOND);
    });
    console.log(`      At most ${Math.max(...rates)} bytes a second.`);
    assert.ok(Math.max(...rates) < 8000, rates.join());
  });
});
