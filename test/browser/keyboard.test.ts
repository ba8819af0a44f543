import assert from "node:assert/strict";
import type { Locator } from "playwright-core";
import { useBrowser } from "../support/browser.ts";
import type { Screen } from "../support/screens.ts";
import { until } from "../support/until.ts";

const MOST_TABS = 80;

const hasFocus = (element: Locator): Promise<boolean> =>
  element.evaluateAll((found) => found.some((node) => node === document.activeElement));

const focusLandsOn = (element: Locator): Promise<void> => until(() => hasFocus(element));

async function tabTo(element: Locator, key = "Tab"): Promise<void> {
  await element.waitFor({ state: "attached" });
  for (let tabs = 0; !(await hasFocus(element)); tabs++) {
    assert.ok(tabs < MOST_TABS, `${key} never reaches ${element.toString()}`);
    await element.page().keyboard.press(key);
  }
}

async function enterAt(element: Locator, key = "Tab"): Promise<void> {
  await tabTo(element, key);
  await element.page().keyboard.press("Enter");
}

/** Tab selects what a field holds, so typing replaces it. */
async function type(screen: Screen, field: string, words: string): Promise<void> {
  await tabTo(screen.find("textbox", field));
  await screen.page.keyboard.type(words);
}

async function showGames(screen: Screen): Promise<void> {
  await tabTo(screen.find("tab", "Party"));
  await screen.page.keyboard.press("ArrowRight");
  await focusLandsOn(screen.find("tab", "Games"));
}

async function setOption(screen: Screen, field: string, value: string, key = "Tab"): Promise<void> {
  await enterAt(screen.page.getByText("Options", { exact: true }), key);
  await type(screen, field, value);
  await screen.page.keyboard.press("Enter");
}

/** Presses Space on whatever move has been given the focus. It never looks for one. */
async function playToResult(screen: Screen): Promise<void> {
  const result = screen.find("region", "Result");
  const move = screen.page.getByRole("button", {
    name: /^(Roll dice|Place bet|Insurance|Hit)$/,
    disabled: false,
  });
  await until(async () => {
    if (await hasFocus(move)) await screen.page.keyboard.press("Space");
    return result.isVisible();
  });
  await focusLandsOn(result.getByRole("heading").first());
}

describe("A keyboard and a screen reader, in Chromium", () => {
  const browsers = useBrowser();

  async function arrive(): Promise<Screen> {
    const ada = await (await browsers.open("small")).skipAnimations();
    await type(ada, "Your name", "Ada");
    await type(ada, "Your age", "30");
    await type(ada, "Party theme", "Keys");
    await enterAt(ada.find("button", "Create party"));
    await focusLandsOn(ada.find("heading", "Keys"));
    return ada;
  }

  it("get from the home page to the end of a race, and back to the lobby", async () => {
    const ada = await arrive();
    await enterAt(ada.find("button", "Add bot"));
    await showGames(ada);
    await setOption(ada, "Fuel", "5", "Shift+Tab");
    await enterAt(ada.find("button", "Start game"));

    await focusLandsOn(ada.find("button", "Roll dice"));
    await ada.sees("Your turn!", "status");
    assert.match(await ada.find("table", "Players").ariaSnapshot(), /A roll of \d+ leads to \d+/);
    await enterAt(ada.find("button", "Got it"));
    await focusLandsOn(ada.find("button", "Roll dice"));

    await playToResult(ada);
    await ada.sees(/Ada rolls \d and \d, and flies to \d+/, "log", "Game log");
    await enterAt(ada.find("button", "Back to party"));
    await focusLandsOn(ada.find("heading", "Keys"));
  });

  it("play a round of Blackjack, with every card in words", async () => {
    const ada = await arrive();
    await showGames(ada);
    await tabTo(ada.find("radio", "Space Race"), "Shift+Tab");
    await ada.page.keyboard.press("ArrowRight");
    await focusLandsOn(ada.find("radio", "Blackjack"));
    await ada.page.getByLabel("Rounds").waitFor({ state: "attached" });
    await setOption(ada, "Rounds", "1");
    await enterAt(ada.find("button", "Start game"));

    await focusLandsOn(ada.find("button", "Place bet"));
    await enterAt(ada.find("button", "Bet 50"), "Shift+Tab");
    await enterAt(ada.find("button", "Place bet"));
    await ada.sees("Ada bets 50.", "log", "Game log");
    const card = /of (spades|hearts|diamonds|clubs)/i;
    await until(async () => card.test(await ada.find("table", "Players").ariaSnapshot()));
    assert.match((await ada.page.getByText(/^Dealer: /).textContent()) ?? "", card);

    await playToResult(ada);
  });
});
