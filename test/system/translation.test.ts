import assert from "node:assert/strict";
import { useBrowser } from "../support/browser.ts";
import { translateToCapitals } from "../support/translator.ts";
import { until } from "../support/until.ts";

describe("A page that the browser translates, in Chromium", () => {
  const browsers = useBrowser();

  it("keeps its counts, bill, timer and turns changing, and spares what was typed", async () => {
    const rose = await (await browsers.open("small")).createParty("Rose", "30", "Pie night");
    const will = await (await browsers.open("small", `p/${rose.code}`)).join("Will");
    await translateToCapitals(will.page);
    await will.sees(/^2 OF \d+$/);
    await will.sees(/^Pie night$/, "heading");
    await will.sees(/^WAITING FOR Rose TO START THE GAME\.$/);

    await rose.press("Add bot");
    await will.sees(/^3 OF \d+$/);
    await rose.press("Remove Bleep");
    await will.sees(/^2 OF \d+$/);
    for (const [snack, cost, total] of [
      ["Nuts", "4", /^TOTAL \D*4\.00$/],
      ["Figs", "6", /^TOTAL \D*10\.00$/],
    ] as const) {
      await rose.fill({ Snack: snack, Cost: cost });
      await rose.press("Add snack");
      await will.sees(total);
    }
    await will.sees(/^Figs PROVIDED BY Rose/, "listitem");
    await will.sees(/^Will PAYS Rose \D*5\.00$/, "listitem");

    await rose.unfold("Options");
    await rose.find("combobox", "Turn timer").selectOption({ label: "60 seconds" });
    await Promise.all([rose.skipAnimations(), will.skipAnimations()]);
    await rose.press("Start game");
    await will.sees(/^WAITING FOR Rose$/, "status");
    await rose.press("Roll dice");
    await will.sees(/^YOUR TURN!$/, "status");
    const timer = will.page.getByText(/^\d+ S$/);
    const shown = await timer.innerText();
    await until(async () => (await timer.innerText()) !== shown);
    await will.press("ROLL DICE");
    await will.sees(/^WAITING FOR Rose$/, "status");
    await will.sees(/Will ROLLS \d AND \d/, "log");
    assert.doesNotMatch(await will.page.locator("body").innerText(), /ROSE|YOUR TURN!/);
  });
});
