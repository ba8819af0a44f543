/** The script time of each frame, in every game and mode with every seat taken. */
import type { Browser } from "playwright-core";
import { gameById, RULES_IDS } from "../support/catalog.ts";
import { launchWithoutPixels } from "./chromium.ts";
import { percentile, type Figures } from "./figures.ts";
import { CATEGORIES, frameTimes, type FrameTimes, type TraceEvent } from "./frame-times.ts";
import {
  closeLivingRoom,
  fillTable,
  isShow,
  openLivingRoom,
  type LivingRoom,
} from "./full-table.ts";

const DEVICES = ["phone", "tv"] as const;
/** The first of a game's seconds is not traced: its board is opening. */
const OPENING_MS = 1000;
/** What is left by then of a live game's countdown. */
const COUNTDOWN_MS = 1000;
/** A show has few frames, and many kinds of scene. */
const SHOW_LENGTH = 2;

/** A sheet that the host keeps has no seats to fill, and nothing on it moves. */
const PLAYED = RULES_IDS.filter((id) => !gameById(id).isKeptByHost);

export async function measureFrames(seconds: number) {
  const browser = await launchWithoutPixels();
  const figures: Figures = {};
  const worst = { phone: 0, tv: 0 };
  try {
    for (const isForShows of [false, true]) {
      const room = await openLivingRoom(browser, isForShows);
      for (const id of PLAYED.filter((it) => isShow(it) === isForShows)) {
        const events = await trace(browser, room, id, seconds);
        for (const device of DEVICES) {
          const found = figuresOf(frameTimes(events, device));
          const prefix = nameOf(id) + (device === "tv" ? "Tv" : "");
          for (const [name, value] of Object.entries(found)) figures[prefix + name] = value;
          worst[device] = Math.max(worst[device], found.AllScriptP99Ms);
        }
      }
      await closeLivingRoom(room);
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

async function trace(browser: Browser, room: LivingRoom, id: string, seconds: number) {
  const playFor = await fillTable(room, id);
  await playFor(OPENING_MS + (gameById(id).kind === "live" ? COUNTDOWN_MS : 0));
  await browser.startTracing(undefined, { categories: CATEGORIES });
  for (const device of DEVICES)
    await room[device].page.evaluate((stamp) => console.timeStamp(stamp), device);
  await playFor((seconds * 1000 - OPENING_MS) * (isShow(id) ? SHOW_LENGTH : 1));
  const recorded = String(await browser.stopTracing());
  return (JSON.parse(recorded) as { traceEvents: TraceEvent[] }).traceEvents;
}

function figuresOf(frames: readonly FrameTimes[]) {
  const at = (share: number, part: keyof FrameTimes): number => {
    const times = frames.map((frame) => frame[part]);
    return Number(percentile(times, share).toFixed(2));
  };
  return {
    Frames: frames.length,
    FrameMedianMs: at(0.5, "Frame"),
    FrameP99Ms: at(0.99, "Frame"),
    AllScriptMedianMs: at(0.5, "AllScript"),
    AllScriptP99Ms: at(0.99, "AllScript"),
    BareScriptP99Ms: at(0.99, "BareScript"),
  };
}

/** `spaceRace` for `space-race`, and `turfWar` for `mower/turf-war`. */
function nameOf(id: string): string {
  return id.replace(/.*\//, "").replaceAll(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}
