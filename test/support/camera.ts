import jsQR from "jsqr";
import { PNG } from "pngjs";
import type { Locator, Page } from "playwright-core";

/** What a phone's camera would read. */
export async function scan(shown: Page | Locator): Promise<string | undefined> {
  const { data, width, height } = PNG.sync.read(await shown.screenshot());
  // In a busy picture it sometimes finds a code that says nothing.
  return jsQR(new Uint8ClampedArray(data), width, height)?.data || undefined;
}
