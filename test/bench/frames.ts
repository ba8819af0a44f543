/** The script time of each animation frame, from Chromium's own trace of each game at its busiest. */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser } from "playwright-core";
import { en } from "../../shared/text/en/index.ts";
import { englishOf, gameById } from "../support/catalog.ts";
import { byKeys } from "../support/flying.ts";
import { Screen } from "../support/screens.ts";
import { launchWithoutPixels, PHONE } from "./chromium.ts";
import { percentile } from "./figures.ts";
import { MeasuredServer } from "./servers.ts";

/** Past the countdown of a live game, and the first deal or roll of the others. */
const WARM_UP_MS = 3000;
const MOVE_EVERY_MS = 250;

interface Scene {
  game: string;
  seat: (host: Screen, game: string) => Promise<void>;
  /** Returns what the people at the screen do, a few times a second. */
  play: (host: Screen) => () => Promise<unknown>;
}

const SCENES: Record<string, Scene> = {
  spaceRace: { game: "space-race", seat: fillWithBots, play: pressing("Roll dice") },
  blackjack: {
    game: "blackjack",
    seat: fillWithBots,
    play: pressing("Place bet", "No insurance", "Stand"),
  },
  quidditch: { game: "quidditch", seat: shareLastLevel, play: circling("wasd", "arrows") },
  mower: { game: "mower", seat: fillWithBots, play: circling("wasd") },
};

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** In µs, as are the two below. */
  ts: number;
  dur?: number;
  /** The thread's CPU time, which leaves out waiting, for a core or for the GPU process. */
  tdur?: number;
}

export async function measureFrames(seconds: number) {
  const server = await MeasuredServer.start("ours");
  const browser = await launchWithoutPixels();
  const figures: Record<string, number> = {};
  try {
    for (const [name, scene] of Object.entries(SCENES)) {
      const events = await trace(browser, server.url, scene, seconds);
      const frames = scriptTimes(events);
      figures[`${name}Frames`] = frames.length;
      for (const part of ["Frame", "AllScript"] as const) {
        const times = frames.map((frame) => frame[part] / 1000);
        figures[`${name}${part}MedianMs`] = Number(percentile(times, 0.5).toFixed(2));
        figures[`${name}${part}P99Ms`] = Number(percentile(times, 0.99).toFixed(2));
      }
    }
  } finally {
    await browser.close();
    await server.stop();
  }
  return figures;
}

async function trace(browser: Browser, url: string, scene: Scene, seconds: number) {
  const page = await browser.newPage(PHONE);
  await page.goto(url);
  const host = await new Screen(page).createParty("Ada");
  await host.pickGame(englishOf(scene.game).title);
  await scene.seat(host, scene.game);
  await host.press("Start game");
  await host.putLessonAway();
  await page.locator("canvas").waitFor();

  const move = scene.play(host);
  const playFor = async (ms: number) => {
    const end = performance.now() + ms;
    while (performance.now() < end) await Promise.all([move(), sleep(MOVE_EVERY_MS)]);
  };
  await playFor(WARM_UP_MS);
  await browser.startTracing(page, { categories: ["devtools.timeline", "v8.execute"] });
  await playFor(seconds * 1000);
  const recorded = String(await browser.stopTracing());
  assert.ok(await host.find("region", "Result").isHidden(), `${scene.game} ended too soon`);
  await page.close();
  return (JSON.parse(recorded) as { traceEvents: TraceEvent[] }).traceEvents;
}

const SCRIPT = new Set(["FireAnimationFrame", "FunctionCall", "RunMicrotasks"]);

interface FrameTimes {
  /** The frame's own callbacks, and the promises that they settle. In µs. */
  Frame: number;
  /** Those and all other script since the frame before, such as patches, timers and the pages. */
  AllScript: number;
}

function scriptTimes(events: TraceEvent[]): FrameTimes[] {
  const main = events.find(({ name }) => name === "FireAnimationFrame");
  const inOrder = events
    .filter(({ pid, tid }) => pid === main?.pid && tid === main.tid)
    .toSorted((one, other) => one.ts - other.ts || (other.dur ?? 0) - (one.dur ?? 0));
  const frames: FrameTimes[] = [];
  let frame = { Frame: 0, AllScript: 0 };
  let countedTo = 0;
  for (const { name, ts, dur = 0, tdur = 0 } of inOrder) {
    // Whatever starts inside a counted event is part of its time already.
    if (ts < countedTo) continue;
    if (SCRIPT.has(name)) {
      countedTo = ts + dur;
      frame.AllScript += tdur;
      if (name === "FireAnimationFrame") frame.Frame += tdur;
    } else if (name === "PrePaint" && frame.Frame > 0) {
      frames.push(frame);
      frame = { Frame: 0, AllScript: 0 };
    }
  }
  assert.ok(frames.length > 0, "The trace has no frames with thread times");
  return frames;
}

async function fillWithBots(host: Screen, game: string): Promise<void> {
  const most = gameById(game).box.maxPlayers;
  for (let count = 2; count <= most; count++) {
    await host.press("Add bot");
    await host.sees(en.lobby.seatsTaken(count, most));
  }
}

/** Two people, so that both seekers are predicted, and no bot ends the level. */
async function shareLastLevel(host: Screen): Promise<void> {
  await host.addLocalPlayer("Bo");
  await host.unfold("Options");
  await host.fill({ "First level": "7" });
  await host.page.keyboard.press("Enter");
}

/** Not by Playwright's own clicks, which ask the page for animation frames. */
function pressing(...names: string[]): Scene["play"] {
  return ({ page }) =>
    () =>
      page.evaluate((wanted) => {
        const buttons = [...document.querySelectorAll<HTMLElement>("button:enabled")];
        for (const button of buttons)
          if (wanted.some((name) => button.textContent.startsWith(name))) button.click();
      }, names);
}

function circling(...keys: Parameters<typeof byKeys>[1][]): Scene["play"] {
  return (host) => {
    const steers = keys.map((set) => byKeys(host, set));
    return async () => {
      const angle = performance.now() / 500;
      for (const steer of steers) await steer({ x: Math.cos(angle), y: Math.sin(angle) });
    };
  };
}
