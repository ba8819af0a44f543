import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CLIENT_FOLDER, useBrowser } from "../support/browser.ts";
import type { Screen } from "../support/screens.ts";
import { until } from "../support/until.ts";

/** Returns whether it has come to pass. */
async function failOnce({ page }: Screen, file: RegExp): Promise<() => boolean> {
  let hasFailed = false;
  await page.route(file, (route) => {
    if (hasFailed) return route.fallback();
    hasFailed = true;
    return route.abort();
  });
  return () => hasFailed;
}

/** As a browser that remembers a failed import does. The Chromium at hand may not. */
async function failUntilReload({ page }: Screen, file: RegExp): Promise<() => boolean> {
  let pages = 0;
  let failedIn: number | undefined;
  page.on("request", (request) => (pages += request.isNavigationRequest() ? 1 : 0));
  await page.route(file, (route) => {
    if (route.request().method() === "HEAD") return route.fallback();
    return (failedIn ??= pages) === pages ? route.abort() : route.fallback();
  });
  return () => failedIn !== undefined;
}

/** What a game shares with its modes is in a file whose name is the bundler's choice. */
function styleSheetWith(rule: string): RegExp {
  const assets = join(CLIENT_FOLDER, "assets");
  const hasRule = (name: string) => readFileSync(join(assets, name), "utf8").includes(rule);
  const sheet = readdirSync(assets).find((name) => name.endsWith(".css") && hasRule(name));
  return new RegExp(sheet ?? assert.fail(`No style sheet has ${rule}`));
}

function countLoads({ page }: Screen): () => number {
  let loads = 0;
  page.on("load", () => loads++);
  return () => loads;
}

describe("Downloads that fail, in Chromium", () => {
  const browsers = useBrowser();

  it("gets to the board though each kind of file fails once on the way", async () => {
    const ada = await browsers.open("small", "healthz");
    const files = [
      /assets\/index-.*css/,
      /assets\/en-.*js/,
      /assets\/colyseus-.*js/,
      /assets\/match-page-.*js/,
      styleSheetWith(".square{"),
      /assets\/WebGLRenderer-.*js/,
    ];
    const failures = await Promise.all(files.map((file) => failUntilReload(ada, file)));
    await ada.page.goto("", { waitUntil: "commit" });
    await ada.find("button", "Create party").waitFor();
    assert.match(
      await ada.page.evaluate(() => getComputedStyle(document.body).fontFamily),
      /Fredoka/,
    );
    await ada.createParty("Ada");
    await ada.addLocalPlayer("Bo");
    // The lobby has fetched the match's page ahead, in vain.
    await until(failures[3]!);
    await ada.press("Start game");
    await ada.page.locator(".board canvas").waitFor({ timeout: 90_000 });
    await ada.sees("Your turn, Ada!");
    assert.deepEqual(
      files.filter((_, at) => !failures[at]!()),
      [],
    );
  });

  it("waits out an outage at a match's end, keeps what was typed, and offers the record", async () => {
    const ada = await (await browsers.open("small")).createParty("Ada");
    await ada.addLocalPlayer("Bo");
    await ada.skipAnimations();
    await ada.press("Start game");
    await ada.sees("Your turn, Ada!");
    await ada.page.locator(".board canvas").waitFor();
    const message = ada.page.locator("input[name=message]");
    await message.evaluate((field: HTMLInputElement) => (field.value = "Good ga"));

    const loads = countLoads(ada);
    let tries = 0;
    await ada.page.route(/assets\//, (route) => {
      if (route.request().method() === "HEAD") tries++;
      return route.abort();
    });
    await ada.pressInMenu("End match");
    await ada.confirm();
    await ada.sees("The record has not come yet");
    await until(() => tries >= 5, 60_000);
    assert.equal(loads(), 0);

    await failUntilReload(ada, /assets\/ending-/);
    await ada.page.unroute(/assets\//);
    await ada.sees("Fairness check passed");
    assert.equal(loads(), 1);
    assert.equal(await message.inputValue(), "Good ga");
    await ada.tap(ada.page.getByText("Fairness check passed"));
    await Promise.all([ada.page.waitForEvent("download"), ada.press("Download the record")]);
  });

  it("asks again for an invitation, a match and a record that did not come, with no reload", async () => {
    const ada = await (await browsers.open("small")).createParty("Ada");
    const bo = await browsers.open("small", "healthz");
    const hasInvitationFailed = await failOnce(bo, /api\/parties\/\w+$/);
    await bo.page.goto(`p/${ada.code}`);
    const loads = countLoads(bo);
    await bo.join("Bo");
    const hasMatchFailed = await failOnce(bo, /api\/matches\/[^/]+$/);
    await ada.press("Start game");
    await bo.sees("Waiting for Ada");
    const hasRecordFailed = await failOnce(bo, /api\/matches\/[^/]+$/);
    await ada.pressInMenu("End match");
    await ada.confirm();
    await bo.sees("Fairness check passed");
    assert.ok(hasInvitationFailed() && hasMatchFailed() && hasRecordFailed());
    assert.equal(loads(), 0);
  });

  it("calls a script's fault its own, and not the network's", async () => {
    const ada = await (await browsers.open("small")).createParty("Ada");
    // These faults are meant, and would otherwise fail the test.
    await ada.page.addInitScript(() =>
      addEventListener("error", (event) => event.preventDefault()),
    );
    for (const file of [/assets\/en-.*js/, /assets\/sdk-.*js/]) {
      const body = "new Intl.Missing(); export const en = 0, Client = 0;";
      await ada.page.route(file, (route) =>
        route.fulfill({ contentType: "text/javascript", body }),
      );
      await ada.page.reload();
      await ada.sees("a fault of its own", "alert");
      await ada.page.unroute(file);
    }
    await ada.page.reload();
    await ada.sees("Ada", "list", "Players");
    // As the lobby renders its total.
    await ada.page.evaluate(() => Reflect.set(Number.prototype, "toLocaleString", undefined));
    await ada.press("Add bot");
    await ada.sees("a fault of its own", "alert");
  });
});
