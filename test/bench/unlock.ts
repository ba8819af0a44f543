/** How soon a phone is back in its party, when it is unlocked and its socket has died unnoticed. */
import { PoorNetwork } from "../support/proxy.ts";
import { Screen } from "../support/screens.ts";
import { launchWithoutPixels, PHONE } from "./chromium.ts";
import { summarise, type Figures } from "./figures.ts";
import { MeasuredServer } from "./servers.ts";

export async function measureUnlocking(runs: number) {
  const server = await MeasuredServer.start("ours");
  const network = await new PoorNetwork({ delayMs: 10, jitterMs: 2 }).start(server.url);
  const browser = await launchWithoutPixels();
  const page = await browser.newPage(PHONE);
  await page.goto(network.url);
  const host = await new Screen(page).createParty("Ada");
  const results: Figures[] = [];
  for (let run = 0; run < runs; run++) {
    network.silence();
    const start = performance.now();
    await host.find("button", "Add bot").evaluate((button: HTMLElement) => {
      document.dispatchEvent(new Event("visibilitychange"));
      button.click();
    });
    await page.waitForFunction(
      (seats) => document.body.textContent.includes(seats),
      `${run + 2} of 6`,
    );
    results.push({ unlockMs: performance.now() - start });
  }
  await browser.close();
  network.stop();
  await server.stop();
  return summarise(results);
}
