/** The browser of the benchmarks. */
import { chromium, type Browser } from "playwright-core";
import { findChromium } from "../support/chromium.js";

export const PHONE = { viewport: { width: 844, height: 390 } };
export const TV = { viewport: { width: 1920, height: 1080 } };

/** WebGL takes every call but fills no pixels. Without a GPU, those would starve the page of frames. */
export function launchWithoutPixels(): Promise<Browser> {
  const args = ["--disable-gl-drawing-for-tests"];
  return chromium.launch({ executablePath: findChromium(), args });
}
