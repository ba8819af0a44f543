/** The script time of each frame, in every game and mode with every seat taken. */
import type { Browser } from "playwright-core";
import { gameById, RULES_IDS } from "../support/catalog.ts";
import { launchWithoutPixels } from "./chromium.ts";
import { percentile, type Figures } from "./figures.ts";
import { CATEGORIES, frameTimes, type FrameTimes, type TraceEvent } from "./frame-times.ts";
import { isShow, openFullTable } from "./full-table.ts";

/** Past the opening of the board, and the countdown of a live game. */
const WARM_UP_MS = { turn: 700, live: 2500 };
/** A show has few frames, and many kinds of scene. */
const SHOW_LENGTH = 2.5;

/** A sheet that the host keeps has no seats to fill, and nothing on it moves. */
const PLAYED = RULES_IDS.filter((id) => !gameById(id).isKeptByHost);

export async function measureFrames(seconds: number) {
  const browser = await launchWithoutPixels();
  const figures: Figures = {};
  const worst = { phone: 0, tv: 0 };
  try {
    for (const id of PLAYED) {
      const events = await trace(browser, id, seconds);
      for (const device of ["phone", "tv"] as const) {
        const name = nameOf(id) + (device === "tv" ? "Tv" : "");
        const frames = frameTimes(events, device);
        const at = (share: number, part: keyof FrameTimes) => {
          const times = frames.map((frame) => frame[part]);
          return Number(percentile(times, share).toFixed(2));
        };
        figures[`${name}Frames`] = frames.length;
        for (const part of ["Frame", "AllScript"] as const) {
          figures[`${name}${part}MedianMs`] = at(0.5, part);
          figures[`${name}${part}P99Ms`] = at(0.99, part);
        }
        figures[`${name}BareScriptP99Ms`] = at(0.99, "BareScript");
        worst[device] = Math.max(worst[device], at(0.99, "AllScript"));
      }
    }
  } finally {
    await browser.close();
  }
  return {
    allScriptP99Ms: Math.max(worst.phone, worst.tv),
    phoneAllScriptP99Ms: worst.phone,
    tvAllScriptP99Ms: worst.tv,
    ...figures,
  };
}

async function trace(browser: Browser, id: string, seconds: number): Promise<TraceEvent[]> {
  const table = await openFullTable(browser, id);
  await table.playFor(WARM_UP_MS[gameById(id).kind]);
  await browser.startTracing(undefined, { categories: CATEGORIES });
  for (const [device, page] of Object.entries(table.pages))
    await page.evaluate((stamp) => console.timeStamp(stamp), device);
  await table.playFor(seconds * 1000 * (isShow(id) ? SHOW_LENGTH : 1));
  const recorded = String(await browser.stopTracing());
  await table.close();
  return (JSON.parse(recorded) as { traceEvents: TraceEvent[] }).traceEvents;
}

/** `spaceRace` for `space-race`, and `turfWar` for `mower/turf-war`. */
function nameOf(id: string): string {
  return id.replace(/.*\//, "").replaceAll(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}
