/** What a first visit downloads, by Resource Timing: compressed, and 300 bytes for each head. */
import { range } from "../../shared/lists.ts";
import { englishOf, GAME_IDS, gameById } from "../support/catalog.ts";
import { Screen } from "../support/screens.ts";
import { launchWithoutPixels, PHONE } from "./chromium.ts";
import { MeasuredServer } from "./servers.ts";

export async function measureDownloads() {
  const server = await MeasuredServer.start("ours");
  const browser = await launchWithoutPixels();
  const [lobbies, games] = [[], []] as [number[], number[]];
  for (const id of GAME_IDS.filter((it) => !gameById(it).isKeptByHost)) {
    // Browsers ask for Brotli only over HTTPS or from localhost. A phone on the LAN gets gzip.
    const page = await browser.newPage({
      ...PHONE,
      extraHTTPHeaders: { "accept-encoding": "gzip" },
    });
    await page.goto(server.url);
    const host = await new Screen(page).createParty("Ada");
    await page.evaluate(() => document.fonts.ready.then(() => undefined));
    const lobbyAt = await page.evaluate(() => performance.now());
    await host.pickGame(englishOf(id).title);
    for (const _ of range(Math.max(1, gameById(id).box.minPlayers - 1)))
      await host.press("Add bot");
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
    lobbies.push(kilobytesBy(lobbyAt));
    games.push(kilobytesBy(Infinity));
    await page.close();
  }
  await browser.close();
  await server.stop();
  return { lobbyKilobytes: Math.min(...lobbies), largestGameKilobytes: Math.max(...games) };
}
