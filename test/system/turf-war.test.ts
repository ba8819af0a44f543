import assert from "node:assert/strict";
import type { TurfView } from "../../games/mower/turf-war/rules/schema.ts";
import { useBrowser } from "../support/browser.ts";
import { byThumb } from "../support/flying.ts";
import { createParty } from "../support/guests.ts";
import { openLive } from "../support/live.ts";
import { until } from "../support/until.ts";

describe("Turf War, in Chromium", () => {
  const browsers = useBrowser();

  it("is mown with a thumb, on a stick that is clear of the lawn and the score", async () => {
    const host = await createParty(browsers.server, "Host", { watch: true });
    const phone = await browsers.open("phone", `p/${host.membership.code}`);
    await phone.join("Ada");
    const idler = await host.invite("Bo");
    await host.lobby.do("pick-game", { gameId: "mower" });
    await host.lobby.do("set-option", { key: "mode", value: "turf-war" });
    await host.lobby.do("start");
    const bo = (await openLive<TurfView>(browsers.server, host.matchId, idler)).sit();
    await phone.putLessonAway();
    await phone.sees("You mow for the Dandelions");

    const steer = await byThumb(phone);
    await steer({ x: 1, y: 0.3 });
    await until(() => bo.view.shares[0]! >= 50, 60_000);
    await phone.sees(/Dandelions ([5-9]|\d\d)%.*Bluebells 1%/, "group", "Lawn");

    for (const size of [
      { width: 360, height: 640 },
      { width: 844, height: 390 },
    ]) {
      await phone.page.setViewportSize(size);
      const stick = (await phone.find("application", "Steering").boundingBox())!;
      for (const shown of [phone.page.locator("canvas"), phone.find("group", "Lawn")]) {
        const { x, y, height } = (await shown.boundingBox())!;
        assert.ok(stick.y >= y + height || stick.x + stick.width <= x, `At ${size.width}`);
        assert.ok(await phone.fits(shown));
      }
    }
  });
});
