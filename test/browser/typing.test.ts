import assert from "node:assert/strict";
import { useBrowser } from "../support/browser.ts";
import { until } from "../support/until.ts";

describe("Typing, in Chromium", () => {
  const browsers = useBrowser();

  it("says why beside the field at fault, and keeps what was typed", async () => {
    const ada = await browsers.open("phone");
    await ada.fill({ "Your name": "Ada", "Your age": "twelve" });
    await ada.press("Create party");
    await ada.sees("from 1 to 120", "alert");
    assert.equal(await ada.find("textbox", "Your age").getAttribute("aria-invalid"), "true");
    assert.equal(await ada.find("textbox", "Your age").inputValue(), "twelve");

    await ada.createParty("Ada");
    await ada.fill({ Snack: "Caviar", Cost: "1,299" });
    await ada.press("Add snack");
    await ada.sees("ambiguous", "alert");
    assert.equal(await ada.find("textbox", "Snack").inputValue(), "Caviar");

    for (const [length, limit] of [
      [301, "300 characters"],
      [40_000, "32 KB"],
    ] as const) {
      await ada.fill({ Message: "x".repeat(length) });
      await ada.press("Send");
      await ada.sees(limit, "alert");
      assert.equal((await ada.find("textbox", "Message").inputValue()).length, length);
    }
  });

  it("joins by a pasted link on Enter, and refuses a name that is taken", async () => {
    const zoe = await (await browsers.open("small")).createParty("Zoë");
    const other = await browsers.open("small");
    await other.fill({ "Your name": "ZOE\u0308 ", "Your age": "9", "Party code": zoe.page.url() });
    await other.page.keyboard.press("Enter");
    await other.sees("The player is already playing the game at this party.", "alert");
    await other.fill({ "Your name": "Bo" });
    await other.page.keyboard.press("Enter");
    await zoe.sees("Bo", "list", "Players");
  });

  it("shows markup as text, and a long name whole, without widening a phone's page", async () => {
    const markup = "<img src=x onerror=f()>";
    const ada = await (await browsers.open("phone")).createParty("W".repeat(24), "30", markup);
    await ada.fill({ Message: markup });
    await ada.press("Send");
    await ada.sees(markup, "log", "Chat");
    await until(async () => (await ada.find("textbox", "Message").inputValue()) === "");
    await ada.sees(markup, "heading");
    await ada.sees("W".repeat(24), "list", "Players");
    assert.equal(await ada.page.locator("img[src=x]").count(), 0);
    assert.equal(await ada.page.evaluate(() => document.documentElement.scrollWidth), 360);
  });

  it("copies the invitation link where there is no clipboard API", async () => {
    const ada = await (await browsers.open("phone")).createParty("Ada");
    assert.equal(await ada.page.evaluate(() => "clipboard" in navigator), false);
    await ada.press("Copy link");
    await ada.sees("Copied!");
    await (await ada.reach("textbox", "Message")).press("Control+V");
    assert.equal(await ada.find("textbox", "Message").inputValue(), ada.page.url());
  });

  it("does not roll the dice for a letter typed in the chat", async () => {
    const ada = await (await browsers.open("small")).createParty("Ada");
    await ada.press("Add bot");
    await ada.press("Start game");
    await ada.sees("Your turn!");
    await ada.press("Chat");
    await ada.find("textbox", "Message").pressSequentially("roar");
    await ada.press("Send");
    await ada.sees("roar", "log", "Chat");
    assert.deepEqual(browsers.server.sql("SELECT * FROM log"), []);
    await ada.page.keyboard.press("r");
    await ada.sees(/Ada rolls/, "log", "Game log");
  });
});
