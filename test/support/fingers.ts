/** Real touches on a sketch pad, and the ink that they leave. Places are in the paper's units. */
import assert from "node:assert/strict";
import type { CDPSession, Locator } from "playwright-core";
import { INKS } from "../../client/inks.ts";
import { PAPER_SIZE } from "../../shared/kit/works.ts";

export type Place = [x: number, y: number];

export class Fingers {
  private readonly paper: Locator;
  private readonly session: CDPSession;
  private readonly touches = new Map<number, { id: number; x: number; y: number }>();

  private constructor(paper: Locator, session: CDPSession) {
    this.paper = paper;
    this.session = session;
  }

  static async on(paper: Locator): Promise<Fingers> {
    return new Fingers(paper, await paper.page().context().newCDPSession(paper.page()));
  }

  /** Puts the finger down if it is not, and moves it through the places. */
  async touch(id: number, ...places: Place[]): Promise<void> {
    const box = (await this.paper.boundingBox()) ?? assert.fail("There is no paper");
    const scale = box.width / PAPER_SIZE;
    for (const [x, y] of places) {
      const type = this.touches.has(id) ? "touchMove" : "touchStart";
      this.touches.set(id, { id, x: box.x + x * scale, y: box.y + y * scale });
      const touchPoints = [...this.touches.values()];
      await this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
  }

  async lift(id: number): Promise<void> {
    const touchPoints = [this.touches.get(id) ?? assert.fail("That finger is not down")];
    this.touches.delete(id);
    await this.session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints });
  }

  async draw(...places: Place[]): Promise<void> {
    await this.touch(0, ...places);
    await this.lift(0);
  }
}

/** The name of the topmost ink at each place, or "none". */
export async function inksAt(drawing: Locator, places: Place[]): Promise<string[]> {
  const colours = await drawing.evaluate((element, points) => {
    const paths = [...element.querySelectorAll("path")].toReversed();
    return points.map(([x, y]) => {
      const point = new DOMPoint(x, y);
      const top = paths.find((path) =>
        path.hasAttribute("stroke") ? path.isPointInStroke(point) : path.isPointInFill(point),
      );
      return top?.getAttribute("stroke") ?? top?.getAttribute("fill");
    });
  }, places);
  return colours.map((colour) => INKS.find((ink) => ink.colour === colour)?.name ?? "none");
}
