import assert from "node:assert/strict";
import { useBrowser } from "../support/browser.ts";
import { matchIdOn } from "../support/flying.ts";
import type { Screen } from "../support/screens.ts";
import { until } from "../support/until.ts";

describe("A tab that is used all evening, in Chromium", () => {
  const browsers = useBrowser();

  async function startRace(prepare?: () => void): Promise<Screen> {
    const ada = await browsers.open("small");
    if (prepare) await ada.page.evaluate(prepare);
    await ada.createParty("Ada");
    await ada.addLocalPlayer("Bo");
    await ada.press("Start game");
    await ada.press("Got it");
    return ada;
  }

  /** A blank board packs into a few kilobytes, and a starfield does not. */
  async function isDrawn({ page }: Screen): Promise<boolean> {
    await page.getByText("Play!", { exact: true }).waitFor({ state: "hidden" });
    return (await page.locator(".board").screenshot()).length > 60_000;
  }

  it("draws the board without WebGL", async () => {
    const ada = await startRace(() => {
      const { prototype } = HTMLCanvasElement;
      const real = Reflect.get(prototype, "getContext") as (...all: unknown[]) => unknown;
      Reflect.set(prototype, "getContext", function (this: unknown, ...all: unknown[]) {
        return all[0] === "2d" ? real.apply(this, all) : null;
      });
    });
    await until(() => isDrawn(ada));
  });

  it("draws the board again after losing its WebGL context", async () => {
    const ada = await startRace();
    await until(() => isDrawn(ada));
    const context = await ada.page
      .locator("canvas")
      .evaluateHandle((canvas: HTMLCanvasElement) =>
        canvas.getContext("webgl2")!.getExtension("WEBGL_lose_context")!,
      );
    await context.evaluate((it) => it.loseContext());
    await until(async () => !(await isDrawn(ada)));
    await context.evaluate((it) => it.restoreContext());
    await until(() => isDrawn(ada));
  });

  it("shows the present at once on coming back from the background", async () => {
    const ada = await startRace();
    const setHidden = (value: boolean) =>
      ada.page.evaluate((hidden) => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
        return new Promise((resolve) => setTimeout(() => resolve(document.body.innerText)));
      }, value);
    await setHidden(true);
    for (const name of ["Ada", "Bo", "Ada"]) {
      await ada.sees(`Your turn, ${name}!`);
      await ada.press("Roll dice");
    }
    await ada.sees("Your turn, Bo!");
    assert.match(String(await setHidden(false)), /Your turn, Bo![^]*Round 2\s+Ada rolls/);
  });

  it("holds a wake lock for as long as a match runs", async () => {
    const ada = await startRace(() => {
      const mark = (isHeld: boolean) => document.body.toggleAttribute("data-awake", isHeld);
      navigator.wakeLock.request = async () => {
        mark(true);
        return { release: async () => void mark(false) } as WakeLockSentinel;
      };
    });
    await ada.page.locator("body[data-awake]").waitFor();
    await ada.pressInMenu("End match");
    await ada.confirm();
    await ada.page.locator("body:not([data-awake])").waitFor();
  });

  it("reloads itself when it is older than the server, and keeps its membership", async () => {
    const ada = await (await browsers.open("small")).createParty("Ada");
    await ada.page.evaluate(() => (document.documentElement.dataset.build = "older"));
    await ada.page.context().setOffline(true);
    await ada.sees("Reconnecting…");
    await Promise.all([ada.page.waitForEvent("load"), ada.page.context().setOffline(false)]);
    await ada.sees(/Ada Host You/, "list", "Players");
  });

  it("reloads itself when it is older than the server, and its scripts have gone", async () => {
    const ada = await browsers.open("small", "healthz");
    const gone = /assets\/(colyseus|sdk)/;
    await ada.page.route(gone, (route) => route.fulfill({ status: 404 }));
    await ada.page.goto("");
    await ada.page.evaluate(() => (document.documentElement.dataset.build = "older"));
    await ada.fill({ "Your name": "Ada", "Your age": "30" });
    await Promise.all([ada.page.waitForEvent("load"), ada.press("Create party")]);
    await ada.page.unroute(gone);
    await ada.page.reload();
    await ada.sees(/Ada Host You/, "list", "Players");
  });

  it("has no more canvases, listeners or heap after twenty matches than after five", async () => {
    const ada = await startRace();
    const session = await ada.page.context().newCDPSession(ada.page);
    async function measureAfter(matches: number) {
      for (let played = 0; played < matches; played++) {
        await ada.page.locator("canvas").waitFor();
        const link = await matchIdOn(ada);
        await ada.pressInMenu("Reset game");
        await ada.confirm();
        await until(async () => (await matchIdOn(ada)) !== link);
      }
      await until(() => isDrawn(ada));
      for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
      const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
      return {
        nodes,
        jsEventListeners,
        heap: (await session.send("Runtime.getHeapUsage")).usedSize,
      };
    }
    const [early, late] = [await measureAfter(5), await measureAfter(15)];
    // Each texture is baked on a canvas, so a leak of either shows among the nodes.
    assert.ok(late.nodes < early.nodes + 15, JSON.stringify([early, late]));
    assert.ok(late.jsEventListeners < early.jsEventListeners + 15, JSON.stringify([early, late]));
    assert.ok(late.heap < early.heap * 1.2, JSON.stringify([early, late]));
  });
});
