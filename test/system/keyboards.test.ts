import assert from "node:assert/strict";
import { useBrowser } from "../support/browser.ts";
import { matchIdOn } from "../support/flying.ts";
import { openLive } from "../support/live.ts";
import type { Screen } from "../support/screens.ts";
import { until } from "../support/until.ts";

/** Presses the key at `code`, on a layout where it types `key`. Returns a way to let it go. */
async function hold({ page }: Screen, key: string, code: string): Promise<() => Promise<unknown>> {
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchKeyEvent", { type: "keyDown", key, code, text: key });
  return () => session.send("Input.dispatchKeyEvent", { type: "keyUp", key, code });
}

async function strike(screen: Screen, key: string, code: string): Promise<void> {
  const release = await hold(screen, key, code);
  await release();
}

/** Chromium sends the Enter while the text is being composed, and Safari just after. */
async function compose(screen: Screen, field: string, text: string, as: "Chromium" | "Safari") {
  await screen.find("textbox", field).selectText();
  const session = await screen.page.context().newCDPSession(screen.page);
  const enter = { key: "Enter", code: "Enter", windowsVirtualKeyCode: 229 };
  await session.send("Input.imeSetComposition", { text, selectionStart: 0, selectionEnd: 0 });
  if (as === "Safari") await session.send("Input.insertText", { text });
  await session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", ...enter });
  if (as === "Chromium") await session.send("Input.insertText", { text });
}

describe("Other people's keyboards", () => {
  const browsers = useBrowser();

  async function host(game: string): Promise<Screen> {
    const ada = await (await browsers.open("small")).createParty("Ada");
    await ada.skipAnimations();
    await ada.pickGame(game);
    await ada.press("Add bot");
    await ada.press("Start game");
    await ada.putLessonAway();
    return ada;
  }

  it("leave codes, names and numbers as they were typed, and Enter to an input method", async () => {
    const ada = await browsers.open("small");
    for (const field of ["Party code", "Your name", "Your age"]) {
      assert.equal(await ada.find("textbox", field).getAttribute("autocorrect"), "off", field);
      assert.equal(await ada.find("textbox", field).getAttribute("spellcheck"), "false", field);
    }
    assert.equal(await ada.find("textbox", "Party theme").getAttribute("autocorrect"), null);

    await ada.fill({ "Your name": "Ada", "Your age": "30" });
    await compose(ada, "Party theme", "にほん", "Safari");
    await compose(ada, "Party theme", "日本", "Chromium");
    await ada.page.keyboard.type("!\n");
    await ada.sees("日本!", "heading");
  });

  it("bet with B from inside the field, and not with the Enter that confirms its text", async () => {
    const ada = await host("Blackjack");
    await compose(ada, "Bet", "２０", "Chromium");
    await compose(ada, "Bet", "３０", "Safari");
    await ada.find("textbox", "Bet").selectText();
    await ada.page.keyboard.type("500b");
    await ada.sees("Ada bets", "log", "Game log");
    assert.match(await ada.find("log", "Game log").innerText(), /Ada bets 500\./);
  });

  it("roll with the R of a Russian layout, and with Dvorak's R, not the key in its place", async () => {
    const ada = await host("Space Race");
    const log = ada.find("log", "Game log");
    const roll = ada.page.getByRole("button", { name: "Roll dice", disabled: false });
    await roll.waitFor();
    await strike(ada, "p", "KeyR");
    assert.ok(await roll.isVisible());
    assert.doesNotMatch(await log.innerText(), /Ada rolls/);
    await strike(ada, "к", "KeyR");
    await ada.sees(/Ada rolls.*Round 2/, "log", "Game log");
    await roll.waitFor();
    await strike(ada, "r", "KeyO");
    await ada.sees(/Ada rolls.*Ada rolls/, "log", "Game log");
  });

  it("steer by a key's place on a Russian layout, and by the letter named on AZERTY", async () => {
    const ada = await (await browsers.open("small")).createParty("Ada");
    await ada.pickGame("Quidditch");
    await ada.press("Add bot");
    await ada.press("Start game");
    await ada.putLessonAway();
    const eyes = await openLive(browsers.server, await matchIdOn(ada));
    for (const [key, code, way] of [
      ["ы", "KeyS", 1],
      ["w", "KeyZ", -1],
    ] as const) {
      const release = await hold(ada, key, code);
      await until(() => (eyes.view.crafts[0]?.vy ?? 0) * way > 2, 60_000);
      await release();
    }
  });
});
