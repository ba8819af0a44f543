import assert from "node:assert/strict";
import { useBrowser } from "../support/browser.ts";
import { until } from "../support/until.ts";

describe("Blackjack, in Chromium", () => {
  const browsers = useBrowser();

  it("is played to its chart by two people and a bot, while a child watches", async () => {
    const ada = await (await browsers.open("small")).createParty("Ada");
    const ben = await (await browsers.open("phone", `p/${ada.code}`)).join("Ben");
    const kit = await (await browsers.open("small", `p/${ada.code}`)).join("Kit", "17");
    await ada.pickGame("Blackjack");
    await kit.sees("does not meet the age requirements", "alert");
    await ada.press("Add bot");
    await ada.unfold("Options");
    await ada.find("combobox", "House rules").selectOption("Downtown");
    await ada.fill({ Rounds: "2" });
    await ada.page.keyboard.press("Enter");
    await kit.skipAnimations();
    await ada.press("Start game");

    await kit.sees("The dealer hits a soft 17.", "log", "Game log");
    await ben.fill({ Bet: "15" });
    await ben.press("Place bet");
    await ben.sees("The bet must be from 10 to 500, in steps of 10.", "alert");
    await ben.press("Bet 50");
    await ben.press("Bet more");
    assert.ok(await ben.fits(ben.find("button", "Place bet")));
    await ben.press("Place bet");
    await ada.sees("Ben bets 60.", "log", "Game log");
    assert.equal(await ben.find("button", "Surrender").count(), 0);
    assert.equal(await kit.find("button", "Place bet").count(), 0);

    await ada.page.locator("body").press("b");
    await Promise.all([ada, ben].map((it) => it.playOn("Place bet", "No insurance", "Stand")));
    const log = await kit.find("log", "Game log").innerText();
    assert.equal(log.match(/Ben bets 60/g)?.length, 2);
    for (const screen of [ada, ben, kit]) {
      await screen.sees("Chips after each round", "region", "Result");
    }
    const chart = await kit.find("region", "Result").getByRole("img").getAttribute("aria-label");
    assert.match(chart ?? "", /^Ada: 1000, \d+, \d+\. Ben: 1000, \d+, \d+\. Bleep: 1000, /);
  });

  it("hints at an action that is on", async () => {
    const ada = await (await browsers.open("small")).createParty("Ada");
    await ada.skipAnimations();
    await ada.pickGame("Blackjack");
    await ada.press("Start game");

    // A natural leaves nothing to decide, and then it takes another round.
    const button = (name: string) => ada.page.getByRole("button", { name, disabled: false });
    await until(async () => {
      await button("Place bet").evaluateAll((found: HTMLElement[]) => found[0]?.click());
      return button("Hint").isVisible();
    });
    await ada.press("Hint");
    const advice = await ada.find("status").filter({ hasText: "Hint: " }).innerText();
    assert.ok(await ada.find("button", advice.replace("Hint: ", "")).isEnabled());
  });
});
