import assert from "node:assert/strict";
import { FROM_CORE_JS, FROM_ELSEWHERE } from "../../client/polyfills/needs.ts";
import { useBrowser } from "../support/browser.ts";
import { AGEING_SCRIPT } from "../support/floor/ageing.ts";
import type { Screen } from "../support/screens.ts";

const NEEDS = [...FROM_CORE_JS, ...FROM_ELSEWHERE];

describe("The gate before the app", () => {
  const browsers = useBrowser();

  async function openAfter(script: string): Promise<Screen> {
    const screen = await browsers.open("small", "about:blank");
    await screen.page.addInitScript(script);
    await screen.page.goto("");
    return screen;
  }

  it("fetches the polyfills only for a browser that lacks something", async () => {
    for (const [script, fetched] of [
      ["", 0],
      ["delete Intl.Segmenter", 1],
    ] as const) {
      const screen = await openAfter(script);
      await screen.find("button", "Create party").waitFor();
      const downloads = await screen.page.evaluate(() =>
        performance.getEntriesByType("resource").map(({ name }) => name),
      );
      assert.equal(downloads.filter((name) => name.includes("/polyfills-")).length, fetched);
      assert.doesNotMatch(await screen.page.content(), /too old/);
    }
  });

  it("fills in all that the floor lacks", async () => {
    // Without its global, a dialog is still there to be asked.
    const paths = NEEDS.map((path) =>
      path.replace("HTMLDialogElement.prototype", "document.createElement('dialog')"),
    );
    const kinds = `[${paths.map((path) => `typeof ${path}`).join()}]`;
    const screen = await openAfter(`${AGEING_SCRIPT} window.kindsAtFirst = ${kinds}`);
    const { page } = screen;
    await screen.createParty("Ada");
    assert.deepEqual(
      new Set(await page.evaluate<string[]>("kindsAtFirst")),
      new Set(["undefined"]),
    );
    assert.deepEqual(new Set(await page.evaluate<string[]>(kinds)), new Set(["function"]));

    const outcome = await page.evaluate(async () => {
      const signal = AbortSignal.timeout(1);
      let heard = 0;
      addEventListener("knock", () => heard++, { signal });
      dispatchEvent(new Event("knock"));
      await new Promise((resolve) => signal.addEventListener("abort", resolve));
      dispatchEvent(new Event("knock"));
      return { heard, graphemes: [...new Intl.Segmenter().segment("e\u0308👨‍👩‍👧🇸🇪")].length };
    });
    assert.deepEqual(outcome, { heard: 1, graphemes: 3 });

    await screen.unfold("Party settings");
    await screen.press("Change the code");
    const question = screen.find("alertdialog");
    assert.ok(await screen.fits(question));
    await page.keyboard.press("Escape");
    await question.waitFor({ state: "detached" });
    assert.equal(await page.locator(":focus").innerText(), "Change the code");
  });

  for (const [browser, script] of Object.entries({
    "Chromium 86": "CSS.supports = (property) => !/inset|moz/.test(property)",
    "Safari 14": "delete window.BigInt64Array",
    "Firefox 114": "CSS.supports = () => true; delete Array.prototype.toSorted",
    "a browser that cannot be asked": "delete window.CSS",
  })) {
    it(`tells ${browser} what will do, and starts nothing`, async () => {
      const screen = await openAfter(script);
      await screen.sees("This browser is too old for Game Night");
      await screen.sees("Använd Chrome 87");
      assert.equal(await screen.page.locator("script[type=module]").count(), 0);
    });
  }

  it("starts the app after a failed download, by one reload once the server answers", async () => {
    const screen = await browsers.open("small", "about:blank");
    let loads = 0;
    screen.page.on("request", (request) => (loads += Number(request.isNavigationRequest())));
    let asks = 0;
    await screen.page.route(/index-.*\.js$/, (route) => {
      if (route.request().method() === "HEAD") asks++;
      return asks > 1 ? route.continue() : route.abort();
    });
    await screen.page.goto("");
    await screen.find("button", "Create party").waitFor();
    assert.equal(loads, 2);
  });
});
