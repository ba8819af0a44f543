import assert from "node:assert/strict";
import { useBrowser } from "../support/browser.ts";
import { createParty } from "../support/guests.ts";

/** Runs in the page. Notes when it plays something that can be heard. */
function listen(): void {
  const start: () => void = Reflect.get(AudioBufferSourceNode.prototype, "start");
  AudioBufferSourceNode.prototype.start = function (this: AudioBufferSourceNode) {
    const samples = this.buffer?.getChannelData(0) ?? [];
    if (samples.some((sample) => sample > 0.05)) Reflect.set(window, "hasSounded", true);
    start.call(this);
  };
}

describe("A game's sounds, in Chromium", () => {
  const browsers = useBrowser();

  /** Gives how many workers the page has once it has made a sound. */
  async function hearRace({ isWorkerLost }: { isWorkerLost: boolean }): Promise<number> {
    const host = await createParty(browsers.server, "Ada", { watch: true });
    const { page } = await browsers.open("small tv", undefined, { reducedMotion: "reduce" });
    await page.addInitScript(listen);
    if (isWorkerLost) await page.context().route(/synthesiser-worker/, (route) => route.abort());
    await page.goto(`tv/${host.membership.code}`);
    await page.getByText("Press any key").waitFor();
    await page.keyboard.press("Space");
    await host.lobby.do("add-bot");
    await host.lobby.do("add-bot");
    await host.lobby.do("start");
    await page.waitForFunction(() => Reflect.has(window, "hasSounded"));
    return page.workers().length;
  }

  it("are made in a worker", async () => {
    assert.equal(await hearRace({ isWorkerLost: false }), 1);
  });

  it("are made in the page if the worker cannot be fetched", async () => {
    assert.equal(await hearRace({ isWorkerLost: true }), 0);
  });
});
