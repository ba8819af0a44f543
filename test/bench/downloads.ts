/** What a first visit downloads, by Resource Timing: compressed, and 300 bytes for each head. */
import type { Browser } from "playwright-core";
import { range } from "../../shared/lists.ts";
import { englishOf, GAME_IDS, gameById } from "../support/catalog.ts";
import { Screen } from "../support/screens.ts";
import { launchWithoutPixels, PHONE } from "./chromium.ts";
import { makeMany } from "./figures.ts";
import { MeasuredServer } from "./servers.ts";

/** A visit spends much of its time waiting between taps. */
const VISITS_AT_ONCE = 3;

export async function measureDownloads() {
  const server = await MeasuredServer.start("ours");
  const browser = await launchWithoutPixels();
  const ids = GAME_IDS.filter((it) => !gameById(it).isKeptByHost);
  const visits = await makeMany(
    ids.length,
    () => visit(browser, server.url, ids.pop()!),
    VISITS_AT_ONCE,
  );
  await browser.close();
  await server.stop();
  return {
    lobbyKilobytes: Math.min(...visits.map(({ lobby }) => lobby)),
    largestGameKilobytes: Math.max(...visits.map(({ game }) => game)),
  };
}

/** Gives the kilobytes up to the lobby, and up to the game. */
async function visit(browser: Browser, url: string, id: string) {
  // Browsers ask for Brotli only over HTTPS or from localhost. A phone on the LAN gets gzip.
  const page = await browser.newPage({
    ...PHONE,
    extraHTTPHeaders: { "accept-encoding": "gzip" },
  });
  await page.goto(url);
  const host = await new Screen(page).createParty("Ada");
  await page.evaluate(() => document.fonts.ready.then(() => undefined));
  const lobbyAt = await page.evaluate(() => performance.now());
  await host.pickGame(englishOf(id).title);
  for (const _ of range(Math.max(1, gameById(id).box.minPlayers - 1))) await host.press("Add bot");
  await host.press("Start game");
  await page.locator("canvas, .show .controls").first().waitFor();

  const entries = await page.evaluate(() =>
    (performance.getEntries() as PerformanceResourceTiming[]).map((it) => [
      it.startTime,
      it.transferSize ?? 0,
    ]),
  );
  const kilobytesBy = (moment: number) =>
    Math.round(
      entries.reduce((total, [at = 0, size = 0]) => total + (at <= moment ? size : 0), 0) / 1000,
    );
  await page.close();
  return { lobby: kilobytesBy(lobbyAt), game: kilobytesBy(Infinity) };
}
