/** Steers in a browser by what a watcher's connection sees, since a canvas cannot be asked. */
import type { Point } from "../../shared/kit/live/geometry.ts";
import type { LiveTab } from "./live.ts";
import type { Screen } from "./screens.ts";
import { until } from "./until.ts";

const KEYS = {
  arrows: ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"],
  wasd: ["a", "d", "w", "s"],
};

export type Steer = (way: Point) => Promise<void>;

export async function matchIdOn(screen: Screen): Promise<string> {
  return (await screen.find("link", "Watch link").getAttribute("href"))?.split("/").at(-1) ?? "";
}

/** Steers a seeker at the snitch until the level ends. */
export async function chase(
  eyes: LiveTab,
  seat: number,
  steer: Steer,
  patienceMs = 80_000,
): Promise<void> {
  await until(async () => {
    const { snitch, crafts, cards } = eyes.view;
    const { x, y, vx, vy } = crafts[seat]!;
    if (snitch) await steer({ x: snitch.x - x - vx * 0.2, y: snitch.y - y - vy * 0.2 });
    return cards.length > 0;
  }, patienceMs);
}

/** Holds down real keys. */
export function byKeys({ page }: Screen, set: keyof typeof KEYS): Steer {
  const held = new Set<string>();
  return async ({ x, y }) => {
    const slack = Math.hypot(x, y) * 0.3;
    const wanted = [x < -slack, x > slack, y < -slack, y > slack];
    for (const [at, key] of KEYS[set].entries()) {
      if (wanted[at] === held.has(key)) continue;
      await (held.delete(key) ? page.keyboard.up(key) : held.add(key) && page.keyboard.down(key));
    }
  };
}

/** Puts a real touch on the thumb-stick, and drags it. */
export async function byThumb(screen: Screen): Promise<Steer> {
  const stick = screen.find("application", "Steering");
  await stick.waitFor();
  const { x: left, y: top, width } = (await stick.boundingBox())!;
  const session = await screen.page.context().newCDPSession(screen.page);
  const touch = async (type: "touchStart" | "touchMove", { x, y }: Point) => {
    const scale = (0.45 * width) / (Math.hypot(x, y) || 1);
    const point = { x: left + width / 2 + x * scale, y: top + width / 2 + y * scale };
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: [point] });
  };
  await touch("touchStart", { x: 0, y: 0 });
  return (way) => touch("touchMove", way);
}
