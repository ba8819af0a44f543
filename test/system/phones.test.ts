import assert from "node:assert/strict";
import { useBrowser } from "../support/browser.ts";
import { PoorNetwork } from "../support/proxy.ts";
import type { Screen } from "../support/screens.ts";
import { until } from "../support/until.ts";

const HOUR_MS = 3_600_000;

/** Unlocks the phone, and taps a button before anything can have come down the line. */
function unlockAndTap(phone: Screen, button: string, occasion: string): Promise<void> {
  return phone.find("button", button).evaluate((control: HTMLElement, type) => {
    document.dispatchEvent(new Event(type, { bubbles: true }));
    control.click();
  }, occasion);
}

function videoOn({ page }: Screen): Promise<object | undefined> {
  return page.evaluate(() => {
    const video = document.querySelector("video");
    const isPlaying = video && !video.paused && video.readyState > 1 && video.videoWidth > 0;
    return isPlaying ? { isMuted: video.muted, isStream: !!video.srcObject } : undefined;
  });
}

describe("A phone that stays in the game, in Chromium", () => {
  const browsers = useBrowser();

  /** With no watch on silence, so that only waking can find a dead socket. */
  async function hostThrough(network: PoorNetwork): Promise<Screen> {
    const ada = await browsers.open("small", (await network.start(browsers.server.url)).url);
    await ada.page.evaluate(() => Reflect.set(window, "setInterval", () => 0));
    return ada.createParty("Ada");
  }

  it("replaces a socket that died in its sleep, and sends the tap made meanwhile", async () => {
    const network = new PoorNetwork();
    const ada = await hostThrough(network);
    for (const [at, occasion] of ["visibilitychange", "pageshow", "online"].entries()) {
      network.silence();
      await unlockAndTap(ada, "Add bot", occasion);
      await ada.sees(new RegExp(`^${at + 2} of \\d+$`));
    }
    assert.equal(network.socketCount, 4);
    network.stop();
  });

  it("says so when a live game stalls, until it hears from it again", async () => {
    const network = new PoorNetwork();
    const ada = await hostThrough(network);
    await ada.pickGame("Quidditch");
    await ada.press("Add bot");
    await ada.press("Start game");
    await ada.putLessonAway();
    const cut = network.silence();
    await ada.sees("Waiting for the connection", "alert");
    cut();
    await ada.page.getByText("Waiting for the connection").waitFor({ state: "detached" });
    network.stop();
  });

  it("keeps a socket that is only slow", async () => {
    const network = new PoorNetwork({ delayMs: 400, jitterMs: 50 });
    const ada = await hostThrough(network);
    await unlockAndTap(ada, "Add bot", "visibilitychange");
    await ada.sees("Bleep", "list", "Players");
    assert.equal(network.socketCount, 1);
    network.stop();
  });

  it("names what may be in the way when sockets never open, until one does", async () => {
    const network = await new PoorNetwork().start(browsers.server.url);
    network.barsSockets = true;
    const ada = await browsers.open("small", network.url);
    await ada.fill({ "Your name": "Ada", "Your age": "30" });
    await ada.press("Create party");
    await ada.sees("Private Relay", "alert");
    assert.ok(network.socketCount >= 3);
    network.barsSockets = false;
    await ada.sees("Ada", "list", "Players");
    assert.equal(await ada.page.getByText("Private Relay").count(), 0);

    network.barsSockets = true;
    network.silence()();
    await ada.sees("Private Relay", "status");
    network.stop();
  });

  it("takes the membership in a second tab, and after its reload, with the clock put back", async () => {
    const older = await (await browsers.open("small")).createParty("Ada");
    await older.page.context().clock.setSystemTime(Date.now() - HOUR_MS);
    const newer = await older.newTab(`p/${older.code}`);
    await newer.enter("Continue as Ada");
    await older.sees("You are playing in another tab");
    await older.enter("Play here instead");
    await newer.sees("You are playing in another tab");
    await newer.page.reload();
    await older.sees("You are playing in another tab");
  });

  it("plays a video on plain HTTP for as long as a match runs, and always on a TV", async () => {
    const android = await (await browsers.open("phone")).createParty("Ada");
    const iPhone = await browsers.open("phone", `p/${android.code}`);
    await iPhone.page.addInitScript(() => {
      Reflect.set(HTMLVideoElement.prototype, "webkitSetPresentationMode", () => undefined);
      Reflect.set(navigator, "audioSession", { type: "auto" });
    });
    await iPhone.page.reload();
    await iPhone.join("Bo");
    const session = () => iPhone.page.evaluate("navigator.audioSession.type");
    assert.equal(await session(), "ambient");
    assert.equal(await videoOn(android), undefined);

    await android.press("Start game");
    await until(() => videoOn(android));
    assert.deepEqual(await videoOn(android), { isMuted: true, isStream: true });
    await until(() => videoOn(iPhone));
    assert.deepEqual(await videoOn(iPhone), { isMuted: false, isStream: false });
    const rewound = await iPhone.page.locator("video").evaluate(async (video: HTMLVideoElement) => {
      video.playbackRate = 4;
      await new Promise((done) => {
        for (const end of ["seeked", "ended"]) video.addEventListener(end, done);
      });
      return !video.ended && !video.loop;
    });
    assert.ok(rewound);

    assert.equal(await session(), "playback");
    await iPhone.pressInMenu("Mute sound");
    assert.equal(await session(), "ambient");

    const { code } = android;
    await android.pressInMenu("End match");
    await android.confirm();
    await android.page.locator("video").waitFor({ state: "detached" });
    const tv = await browsers.open("phone on its side", `tv/${code}`);
    await until(() => videoOn(tv));
  });
});
