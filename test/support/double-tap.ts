import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Locator } from "playwright-core";
import { DOUBLE_TAP_MS } from "../../client/parts/double-tap.ts";
import type { Screen } from "./screens.ts";

/**
 * Two taps on one spot, stamped 500 ms apart however long the page takes to change between them.
 * `lurker` is moved under the finger, as some size of screen would put it.
 * @returns what the second landed on
 */
export async function doubleTap(
  { page }: Screen,
  control: Locator,
  change?: () => Promise<unknown>,
  lurker?: Locator,
): Promise<string | undefined> {
  await control.evaluate((node) => node.scrollIntoView({ block: "center" }));
  await Promise.all([page.evaluate(settle), sleep(DOUBLE_TAP_MS)]);
  const box = (await control.boundingBox()) ?? assert.fail("It is not on screen");
  const spot = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const session = await page.context().newCDPSession(page);
  const hasTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  function tap(atMs: number, clickCount: number): Promise<unknown> {
    const timestamp = atMs / 1000;
    const click = { ...spot, button: "left", clickCount, timestamp } as const;
    return Promise.all(
      hasTouch
        ? [
            session.send("Input.dispatchTouchEvent", {
              type: "touchStart",
              touchPoints: [spot],
              timestamp,
            }),
            session.send("Input.dispatchTouchEvent", {
              type: "touchEnd",
              touchPoints: [],
              timestamp,
            }),
          ]
        : [
            session.send("Input.dispatchMouseEvent", { type: "mousePressed", ...click }),
            session.send("Input.dispatchMouseEvent", { type: "mouseReleased", ...click }),
          ],
    );
  }
  const firstAt = Date.now();
  await tap(firstAt, 1);
  await change?.();
  await page.evaluate(settle);
  await lurker?.evaluate(slideUnder, spot);
  const landedOn = await page.evaluate(({ x, y }) => {
    const button = document.elementFromPoint(x, y)?.closest("button");
    return button?.ariaLabel ?? button?.textContent ?? undefined;
  }, spot);
  if (lurker) assert.equal(landedOn, await lurker.textContent());
  await sleep(firstAt + 500 - Date.now());
  await tap(firstAt + 500, 2);
  return landedOn;
}

/** Not by a trial click, which the page would count as a tap. */
async function settle(): Promise<void> {
  const arriving = [...document.querySelectorAll("aside, dialog, main")];
  await Promise.allSettled(arriving.flatMap((it) => it.getAnimations()).map((it) => it.finished));
}

function slideUnder(control: HTMLElement, spot: { x: number; y: number }): void {
  const holder = control.closest<HTMLElement>("dialog, main") ?? control;
  const { x, y, width, height } = control.getBoundingClientRect();
  holder.style.transform = `translate(${spot.x - x - width / 2}px, ${spot.y - y - height / 2}px)`;
  addEventListener("mouseup", () => setTimeout(() => (holder.style.transform = "")), {
    once: true,
  });
}
