import assert from "node:assert/strict";
import { range } from "../../shared/lists.ts";
import { faultsOn } from "../support/axe.ts";
import { useBrowser } from "../support/browser.ts";
import { hostWithGuests } from "../support/company.ts";
import { ROLL } from "../support/guests.ts";
import type { Screen } from "../support/screens.ts";
import { until } from "../support/until.ts";

async function awardsOn(screen: Screen): Promise<string[]> {
  const awards = screen.find("list", "Awards").getByRole("listitem");
  await awards.first().waitFor();
  return awards.allTextContents();
}

describe("Awards and the best moment, in Chromium", () => {
  const browsers = useBrowser({ tempo: 20 });

  it("are the same on a TV and a phone, and the TV plays the moment by itself", async () => {
    const { ada, guests } = await hostWithGuests(browsers, "phone", "Bo");
    const [bo] = guests;
    const tv = await browsers.open("small tv", `tv/${ada.code}`);
    // With six rockets, it is all but certain that one meets a hole, and that one stands out.
    for (const _ of range(4)) await ada.press("Add bot");
    await ada.unfold("Options");
    await ada.find("combobox", "Turn timer").selectOption("0");
    for (const screen of [ada, tv]) {
      // Without a graphics card, a plain canvas is the faster.
      await screen.page.evaluate(() => Reflect.set(window, "WebGLRenderingContext", undefined));
      await screen.skipAnimations();
    }
    await ada.press("Start game");
    await until(() => bo.lobby.state.sitting);
    await tv.find("log", "Game log").waitFor({ state: "attached" });
    const tab = await bo.openMatch();
    const boPlays = until(async () => {
      const { isDue, decision } = tab.state.seats.find(({ name }) => name === "Bo")!;
      if (isDue) await tab.do("act", { decision, action: ROLL });
      return tab.state.status === "finished";
    }, 90_000);
    await Promise.all([ada.playOn("Roll dice"), boPlays]);
    await tv.find("region", "Result").waitFor();
    await tv.page.evaluate(() => Reflect.deleteProperty(document, "hidden"));

    assert.deepEqual(await awardsOn(tv), await awardsOn(ada));
    assert.equal(await tv.page.getByText("Fairness check").count(), 0);
    await tv.find("region", "Best moment").locator("canvas").waitFor();
    await tv.page.close();

    await ada.sees("Fairness check passed");
    await ada.press("Final board");
    await ada.find("dialog", "Final board").locator("canvas").waitFor();
    assert.deepEqual(await faultsOn(ada, "the final board"), []);
    await ada.press("Close");
    await ada.press("Best moment");
    await ada.find("dialog", "Best moment").locator("canvas").waitFor();
    await ada.find("dialog", "Best moment").waitFor({ state: "detached" });
  });
});
