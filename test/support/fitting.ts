/** Takes a page through the sizes that it must fit. Set `FIT_PICTURES` to a folder to see each. */
import assert from "node:assert/strict";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { findMisfits } from "./misfits.ts";
import type { Screen } from "./screens.ts";

interface Size {
  width: number;
  height: number;
  /** In percent. */
  text?: number;
}

const SIZES: Record<"tv" | "phone", Size[]> = {
  tv: [
    { width: 1920, height: 1080 },
    { width: 1280, height: 720 },
    { width: 960, height: 540 },
  ],
  phone: [
    { width: 1280, height: 720 },
    { width: 667, height: 375, text: 200 },
    { width: 667, height: 375 },
    { width: 360, height: 640, text: 200 },
    { width: 320, height: 568 },
    { width: 360, height: 640 },
  ],
};

/** Misfits are gathered, so that one run names them all. */
export class Fitting {
  /** The sizes at which each was seen. */
  private readonly misfits = new Map<string, Set<string>>();

  onTv(screen: Screen, where: string): Promise<void> {
    return this.check("tv", screen, where);
  }

  /** And on a laptop. `within` selects something that is meant to lie over the rest, such as a menu. */
  onPhone(screen: Screen, where: string, within?: string): Promise<void> {
    return this.check("phone", screen, where, within);
  }

  private async check(
    device: keyof typeof SIZES,
    { page }: Screen,
    where: string,
    within?: string,
  ): Promise<void> {
    // It is meant to lie over everything, for a moment.
    await page.locator(".splash").waitFor({ state: "detached" });
    for (const size of SIZES[device]) {
      const label = `${size.width}x${size.height}${size.text ? ` at ${size.text}%` : ""}`;
      await resize(page, size);
      const found = await page.evaluate(findMisfits, { canScroll: device === "phone", within });
      for (const { kind, what } of found) {
        const misfit = `${device}, ${where}: ${kind} ${what}`;
        this.misfits.set(misfit, (this.misfits.get(misfit) ?? new Set()).add(label));
      }
      const folder = process.env.FIT_PICTURES;
      if (folder) await page.screenshot({ path: join(folder, `${device} ${where} ${label}.png`) });
    }
  }

  assertAllFit(): void {
    const lines = Array.from(
      this.misfits,
      ([misfit, sizes]) => `${misfit} (${[...sizes].join(", ")})`,
    );
    this.misfits.clear();
    assert.ok(lines.length === 0, lines.join("\n"));
  }
}

/** Resolves once the page has come to rest at that size. */
export async function resize(page: Page, { width, height, text }: Size): Promise<void> {
  await page.evaluate((percent) => {
    document.documentElement.style.fontSize = percent ? `${percent}%` : "";
  }, text);
  await page.setViewportSize({ width, height });
  await page.evaluate(async () => {
    await document.fonts.ready;
    for (let frames = 0; frames < 3; frames++) {
      for (const animation of document.getAnimations())
        if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
      await new Promise(requestAnimationFrame);
    }
  });
}
