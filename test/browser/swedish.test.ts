import assert from "node:assert/strict";
import { sv } from "../../shared/text/sv/index.ts";
import { useBrowser } from "../support/browser.ts";

describe("Two languages in one party, in Chromium", () => {
  const browsers = useBrowser();

  it("gives each their own, in money and in the log, and keeps the membership at a switch", async () => {
    const ada = await (await browsers.open("small")).createParty("Ada");
    const bo = await browsers.open("small", `p/${ada.code}`, { locale: "sv-SE" });
    await bo.fill({ [sv.home.name]: "Bo", [sv.home.age]: "30" });
    await bo.press(sv.home.join);
    await bo.fill({ [sv.lobby.snack]: "Bullar", [sv.lobby.cost]: "1234,50" });
    await bo.press(sv.lobby.addSnack);
    await bo.sees(/1\s234,50/, "list", sv.lobby.snacks);
    await ada.sees("1,234.50", "list", "Snacks");
    assert.equal(await bo.page.locator("html").getAttribute("lang"), "sv");

    await Promise.all([ada, bo].map((screen) => screen.skipAnimations()));
    await ada.press("Start game");
    await ada.press("Roll dice");
    await ada.sees(/Ada rolls \d and \d/, "log", "Game log");
    await bo.sees(/Ada slår \d och \d/, "log", sv.match.log);

    await bo.press(sv.match.menu);
    await bo.find("combobox", sv.language).selectOption("English");
    await bo.sees(/Ada rolls \d and \d/, "log", "Game log");
    assert.equal(await bo.page.locator("html").getAttribute("lang"), "en");
    await bo.press("Roll dice");
    await ada.sees(/Bo rolls/, "log", "Game log");
  });
});
