import assert from "node:assert/strict";
import { useBrowser } from "../support/browser.ts";
import { byKeys, byThumb, chase, matchIdOn } from "../support/flying.ts";
import { openLive } from "../support/live.ts";
import type { Screen } from "../support/screens.ts";
import { until } from "../support/until.ts";

describe("Quidditch, in Chromium", () => {
  const browsers = useBrowser();

  async function pickFirstLevel(host: Screen): Promise<void> {
    await host.pickGame("Quidditch");
    await host.unfold("Options");
    await host.fill({ "Last level": "1" });
    await host.page.keyboard.press("Enter");
  }

  it("is steered to a catch by one of two people at a keyboard, while a third watches", async () => {
    const laptop = await (await browsers.open("small")).createParty("Ada");
    await laptop.addLocalPlayer("Bo");
    const watcher = await (await browsers.open("small", `p/${laptop.code}`)).join("Cy");
    await pickFirstLevel(laptop);
    await laptop.find("button", "Hold a knock-out").waitFor();
    await laptop.press("Start game");
    await laptop.sees(/Ada\s+WASD/);
    await laptop.sees(/Bo\s+Arrows/);
    await laptop.putLessonAway();

    const eyes = await openLive(browsers.server, await matchIdOn(laptop));
    await watcher.sees(/Ada\s+\d+ ms/, "list", "Players");
    await chase(eyes, 1, byKeys(laptop, "arrows"));
    assert.equal(eyes.view.cards[0]?.catcher, 1);
    assert.equal(eyes.view.cards[0]?.moves[0], 0);
    await watcher.sees(/Bo catches the snitch in/, "log", "Game log");
    for (const screen of [laptop, watcher]) {
      await screen.sees(/The winner is Bo!.*Points by level/, "region", "Result");
    }
  });

  it("is steered to a catch by touch, in the first bout of a knock-out", async () => {
    const phone = await (await browsers.open("phone")).createParty("Ada");
    const laptop = await (await browsers.open("small", `p/${phone.code}`)).join("Bo");
    await laptop.addLocalPlayer("Cy");
    await phone.pickGame("Quidditch");
    await phone.press("Hold a knock-out");
    await laptop.sees(/Semi-finals.*Ada.*Bo.*Cy.*Bye.*Final/, "group", "Knock-out");
    await phone.press("Start game");
    for (const screen of [phone, laptop]) await screen.putLessonAway();
    assert.ok(await phone.fits(phone.find("button", "Boost")));

    const eyes = await openLive(browsers.server, await matchIdOn(phone));
    await chase(eyes, 0, await byThumb(phone));
    assert.equal(eyes.view.cards[0]?.catcher, 0);
    await phone.sees(/150 \+ \d+/, "list", "Players");
  });

  it("lets go of a held key when the window loses the focus, and reads a gamepad", async () => {
    const ada = await (await browsers.open("small")).createParty("Ada");
    await ada.addLocalPlayer("Bo");
    await pickFirstLevel(ada);
    await ada.press("Start game");
    await ada.putLessonAway();
    const eyes = await openLive(browsers.server, await matchIdOn(ada));

    await ada.page.keyboard.down("w");
    await until(() => eyes.view.crafts[0]!.vy < -1, 60_000);
    await ada.page.evaluate(() => dispatchEvent(new Event("blur")));
    // Were the first key still held, this one would only cancel it.
    await ada.page.keyboard.down("s");
    await until(() => eyes.view.crafts[0]!.vy > 1);

    // Chromium cannot be given a real one.
    await ada.page.evaluate(() => {
      const pads = [
        { axes: [0.05, 0], buttons: [] },
        { axes: [0, -1], buttons: [{ pressed: true }] },
      ];
      Object.defineProperty(navigator, "getGamepads", { value: () => pads });
    });
    await until(() => eyes.view.crafts[1]!.vy < -1 && eyes.view.crafts[1]!.boost > 0);
  });
});
