import assert from "node:assert/strict";
import { itemAt, range } from "../../shared/lists.ts";
import { faultsOn } from "../support/axe.ts";
import { useBrowser } from "../support/browser.ts";
import { resize } from "../support/fitting.ts";
import { ROLL } from "../support/guests.ts";
import type { Screen } from "../support/screens.ts";
import { findSmallText } from "../support/small-text.ts";
import { until } from "../support/until.ts";
import { letIn, openEmptyParty, openTv, ORDINARY_NAMES } from "./full-house.ts";

/** `lowest` selects what comes nearest to the presenter. */
async function readsFromASofa({ page }: Screen, lowest: string): Promise<void> {
  await page.locator(".splash").waitFor({ state: "detached" });
  await resize(page, { width: 1280, height: 720 });
  assert.deepEqual(await page.evaluate(findSmallText), []);
  const feet = await page
    .locator(lowest)
    .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().bottom));
  const strip = (await page.locator(".presenter").boundingBox()) ?? assert.fail("No presenter");
  assert.ok(feet.length > 0 && Math.max(...feet) <= strip.y + 1, `${lowest} is in the strip`);
}

describe("The show on a TV, in Chromium", () => {
  const browsers = useBrowser({ tempo: 20 });
  const { server } = browsers;

  it("has a room for one, ten or thirty, with no empty furniture", async () => {
    await openEmptyParty(server);
    const tv = await openTv(browsers);
    const host = itemAt(await letIn(server, ["Zoë"]), 0);
    await tv.sees("Zoë", "list", "Players");
    await tv.sees("Phones cannot reach 127.0.0.1");
    await readsFromASofa(tv, ".crowd li");
    assert.equal(await tv.find("list", "Snacks").or(tv.find("list", "Scoreboard")).count(), 0);

    await letIn(server, ORDINARY_NAMES);
    await host.lobby.do("add-snack", { description: "Crisps", cost: "2.50" });
    await tv.sees("Crisps", "list", "Snacks");
    await readsFromASofa(tv, ".crowd li");
    assert.deepEqual(await faultsOn(tv, "a room of ten"), []);

    await letIn(
      server,
      range(20).map((at) => `Guest ${at}`),
    );
    await tv.sees("Guest 19", "main");
    await readsFromASofa(tv, ".crowd li");
  });

  it("keeps a word whole in a panel that has grown, and so has shorter lines", async () => {
    await openEmptyParty(server);
    const { page } = await openTv(browsers);
    const [scale, lines] = await page.evaluate(async () => {
      const [cell, panel] = [document.createElement("div"), document.createElement("div")];
      cell.className = "panel";
      cell.style.cssText = "position: fixed; inset: 0; width: 12ch; font: 30px monospace";
      panel.style.cssText = "--largest: 1.3; overflow-wrap: anywhere";
      const word = document.createRange();
      word.selectNodeContents(panel.appendChild(new Text("Christopher")));
      cell.append(panel);
      document.body.append(cell);
      // Once it has been painted, and before anything else has changed.
      for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
      return [panel.style.transform, word.getClientRects().length];
    });
    assert.deepEqual([scale, lines], ["scale(1.3)", 1]);
  });

  it("has no log on stage in a match, and ends it with a podium", async () => {
    await openEmptyParty(server);
    const guests = await letIn(server, ["Ada", "Bo", "Priya", "Maximilian"]);
    const { lobby } = itemAt(guests, 0);
    await lobby.do("set-turn-timer", { seconds: 0 });
    await lobby.do("set-option", { key: "fuel", value: "5" });
    const tv = await openTv(browsers);
    await lobby.do("start");
    const tabs = await Promise.all(guests.map((guest) => guest.openMatch()));
    await tv.sees("Waiting for");
    await readsFromASofa(tv, ".match");
    const log = await tv.find("log", "Game log").boundingBox();
    assert.ok(log && log.height <= 2, "The log is for screen readers only");

    await until(async () => {
      for (const [seat, tab] of tabs.entries()) {
        const { isDue, decision } = itemAt(tab.state.seats, seat);
        if (isDue) await tab.do("act", { decision, action: ROLL });
      }
      return itemAt(tabs, 0).state.status === "finished";
    }, 30_000);
    await tv.sees("Maximilian", "region", "Result");
    await readsFromASofa(tv, ".result li");
  });
});
