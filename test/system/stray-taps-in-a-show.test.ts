import assert from "node:assert/strict";
import { useBrowser } from "../support/browser.ts";
import { catalogWithDemos } from "../support/catalog.ts";
import { hostWithGuests } from "../support/company.ts";
import { doubleTap } from "../support/double-tap.ts";
import { showOnTv } from "../support/tv.ts";
import { until } from "../support/until.ts";

describe("Stray taps in an evening, in Chromium", () => {
  // So slow that no vote or demonstration ends by itself.
  const browsers = useBrowser({ catalog: catalogWithDemos, tempo: 0.05 });

  it("starts, votes, pauses, resumes and ends once for a double tap", async () => {
    const { ada, guests } = await hostWithGuests(browsers, "phone", "Ben");
    const { lobby } = guests[0];
    async function evening() {
      await lobby.catchUp();
      return [lobby.state.evening.status, lobby.state.evening.votes.length];
    }
    const choice = ada.page.locator(".choices button").first();
    const [pause, resume, end] = [
      ada.find("button", "Pause the evening"),
      ada.find("button", "Resume the evening"),
      ada.find("button", "End the evening"),
    ];

    await doubleTap(ada, await ada.reach("button", "30 min"), () => choice.waitFor());
    assert.deepEqual(await evening(), ["on", 0]);
    await doubleTap(ada, choice, () => ada.page.locator(".choices [aria-pressed=true]").waitFor());
    assert.deepEqual(await evening(), ["on", 1]);
    await doubleTap(ada, pause, () => resume.waitFor());
    assert.equal((await evening())[0], "paused");
    await doubleTap(ada, resume, () => pause.waitFor());
    assert.equal((await evening())[0], "on");
    await doubleTap(ada, end, () => end.waitFor({ state: "detached" }));
    await ada.reach("button", "30 min");
    await lobby.catchUp();
    const statuses = lobby.states.map((it) => it.evening.status);
    const [before] = statuses;
    assert.deepEqual(
      statuses.filter((it, at) => it !== statuses[at - 1]),
      [before, "on", "paused", "on", before],
    );
    assert.deepEqual([lobby.state.sitting, await ada.find("alert").count()], [undefined, 0]);
  });

  it("makes no move with the second half of the tap that skips a demonstration", async () => {
    const { ada, guests } = await hostWithGuests(browsers, "phone", "Ben");
    const [ben] = guests;
    await showOnTv(browsers.server, ben.membership.code);
    await ada.press("Start game");
    await until(() => ben.lobby.state.sitting);
    const tab = await ben.openMatch();
    await ada.find("button", "Skip 0 of 2").waitFor();
    await tab.do("skip-demo");
    const roll = ada.page.getByRole("button", { name: "Roll dice", disabled: false });
    await doubleTap(ada, ada.find("button", "Skip 1 of 2"), () => roll.waitFor(), roll);
    await tab.catchUp();
    assert.deepEqual([tab.state.demo, browsers.server.movers(ben.matchId)], [undefined, []]);
  });
});
