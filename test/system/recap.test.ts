import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Recap } from "../../shared/party/recap.ts";
import { faultsOn } from "../support/axe.ts";
import { useBrowser } from "../support/browser.ts";
import { doubleTap } from "../support/double-tap.ts";
import type { Screen } from "../support/screens.ts";
import { gather, playToEnd, start } from "../support/shows.ts";
import { until } from "../support/until.ts";

describe("A recap, in Chromium", () => {
  const browsers = useBrowser({ tempo: 100 });

  /** Five have played Lost Property. */
  async function afterAShow() {
    const { host, players } = await gather(browsers.server, "lost-property", 5);
    await playToEnd(await start(players));
    await until(() => host.lobby.state.sitting?.status === "finished");
    const { body } = await browsers.server.post<Recap>("api/recap", host.membership);
    return { host, code: host.membership.code, best: body.works[0]!, last: body.works.at(-1)! };
  }

  async function openRecap(screen: Screen): Promise<Screen> {
    await screen.join("Zoë");
    await screen.press("See the recap");
    await screen.find("list", "The best bits").waitFor();
    return screen;
  }

  it("opens from the scores, downloads on a phone, shares where it can, and loses what is hidden", async () => {
    const { host, code, best } = await afterAShow();
    const phone = await openRecap(await browsers.open("phone", `p/${code}`));
    const downloading = phone.page.waitForEvent("download");
    await phone.press("Save as a picture");
    const png = readFileSync(await (await downloading).path());
    assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16)], ["PNG", 1080]);
    assert.ok(png.readUInt32BE(20) > 1080);
    await phone
      .find("img", "The night in one picture")
      .evaluate((it: HTMLImageElement) => it.decode());
    assert.deepEqual(await faultsOn(phone, "the recap"), []);

    const drawing = phone.find("img", `A drawing: ${best.words[0]}`);
    await drawing.waitFor();
    await host.lobby.do("hide", { matchId: host.matchId, key: best.keys[0], on: true });
    await drawing.waitFor({ state: "detached" });

    await phone.press("Close");
    await phone.page.evaluate(() => {
      const share = async ({ files }: ShareData) =>
        void (document.body.dataset.shared = files?.[0]?.type);
      Object.assign(navigator, { canShare: () => true, share });
    });
    await phone.press("See the recap");
    await phone.press("Share the picture");
    await phone.page.locator("body[data-shared='image/png']").waitFor();
  });

  it("is saved once for a double tap, and shared once", async () => {
    const { code } = await afterAShow();
    const phone = await openRecap(await browsers.open("phone", `p/${code}`));
    const { page } = phone;
    const ready = (name: string) => page.getByRole("button", { name, disabled: false });
    await page.evaluate(() => {
      const note = (deed: string) => (document.body.dataset.deeds += ` ${deed}`);
      document.body.dataset.deeds = "";
      HTMLAnchorElement.prototype.click = () => void note("saved");
      const share = async () => void note("shared");
      Object.assign(navigator, { share });
    });
    const deeds = () => page.locator("body").getAttribute("data-deeds");
    await ready("Save as a picture").waitFor();
    await doubleTap(phone, ready("Save as a picture"));
    assert.equal(await deeds(), " saved");

    await page.keyboard.press("Escape");
    await page.evaluate(() => void Object.assign(navigator, { canShare: () => true }));
    await phone.press("See the recap");
    await ready("Share the picture").waitFor();
    await doubleTap(phone, ready("Share the picture"));
    assert.equal(await deeds(), " saved shared");
  });

  it("has its highlights shown by a TV when the evening is over", async () => {
    const { host, code, last } = await afterAShow();
    const { server } = browsers;
    await host.lobby.do("start-evening", { minutes: 30 });
    await server.restart();
    // As if that game had been the finale.
    server.sql(`UPDATE parties SET document = json_set(document, '$.sittings[0].eveningWeight', 2,
      '$.evening.isOver', json('true'), '$.evening.played', json('["lost-property"]'),
      '$.evening.scores', document -> '$.scores')`);
    const tv = await browsers.open("small tv", `tv/${code}`, { reducedMotion: "reduce" });
    await tv.sees(last.words[0]!, "region", "The recap");
    assert.ok(await tv.fits(tv.find("region", "The recap").getByRole("figure")));
    assert.deepEqual(await faultsOn(tv, "a highlight"), []);
  });
});
