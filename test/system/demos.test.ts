import assert from "node:assert/strict";
import { lines } from "../../client/ui/presenter/lines/en.ts";
import { itemAt, range } from "../../shared/lists.ts";
import { faultsOn } from "../support/axe.ts";
import { useBrowser } from "../support/browser.ts";
import { catalogWithDemos, gameById, RULES_IDS } from "../support/catalog.ts";
import type { Screen } from "../support/screens.ts";
import { until } from "../support/until.ts";
import { letIn, openEmptyParty, openPhone, openTv, WIDEST_CODE, widestName } from "./full-house.ts";

async function hasOpened({ page }: Screen): Promise<boolean> {
  const said = await page.evaluate(() => localStorage.getItem("game-night:presenter-said"));
  return lines.starts.some((line) => said?.includes(JSON.stringify(line)));
}

describe("Demonstrations", () => {
  // So slow that none ends by itself.
  const browsers = useBrowser({ catalog: catalogWithDemos, tempo: 0.05 });

  async function gather(people: number) {
    await openEmptyParty(browsers.server);
    const guests = await letIn(browsers.server, range(people).map(widestName));
    return { guests, host: itemAt(guests, 0) };
  }

  it("move on the TV, until a phone is the last to skip", async () => {
    const { guests, host } = await gather(9);
    const phone = await (await openPhone(browsers)).join(widestName(9));
    const tv = await browsers.open("small tv", `tv/${WIDEST_CODE}`);
    await tv.page.getByText(WIDEST_CODE).first().waitFor();
    await host.lobby.do("pick-game", { gameId: "yes-but" });
    await host.lobby.do("start");
    const tabs = await Promise.all(guests.map((guest) => guest.openMatch()));
    const before = await tv.page.locator(".demo-stage").innerHTML();
    await tv.page.waitForFunction(
      (markup) => (document.querySelector(".demo-stage")?.innerHTML ?? markup) !== markup,
      before,
    );

    const skip = (count: string) => phone.page.getByRole("button", { name: `Skip ${count}` });
    await skip("0 of 10").waitFor();
    for (const tab of tabs) await tab.do("skip-demo");
    await skip("9 of 10").waitFor();
    await tv.page.getByRole("img", { name: "Ready to start: 9 of 10" }).waitFor();

    const faults = await Promise.all([faultsOn(phone, "phone"), faultsOn(tv, "TV")]);
    assert.deepEqual(faults.flat(), []);
    // It covers the presenter's captions, so she keeps her opening line until it is over.
    assert.equal(await hasOpened(tv), false);
    await phone.page.keyboard.press("Enter");
    await tv.page.locator(".demo").waitFor({ state: "detached" });
    await phone.page.locator("textarea:focus").waitFor();
    await until(() => hasOpened(tv));
  });

  it("are three described stills with reduced motion, for every game played on screens", async () => {
    const { host } = await gather(5);
    const tv = await openTv(browsers);
    await tv.page.getByText(WIDEST_CODE).first().waitFor();
    const descriptions = new Set<string | null>();
    const ids = RULES_IDS.filter((id) => !gameById(id).isKeptByHost);
    for (const id of ids) {
      const [gameId, mode] = id.split("/");
      await host.lobby.do("pick-game", { gameId });
      if (mode) await host.lobby.do("set-option", { key: "mode", value: mode });
      await host.lobby.do("start");
      await tv.page.locator(".demo-still").nth(2).waitFor();
      const scenes = tv.page.locator(".demo-scenes");
      assert.doesNotMatch(await scenes.innerHTML(), /NaN|Infinity|undefined/, id);
      descriptions.add(await scenes.getAttribute("aria-label"));
      await host.lobby.do("end-match", { matchId: host.matchId });
      await scenes.waitFor({ state: "detached" });
    }
    assert.equal(descriptions.size, ids.length);
  });
});
