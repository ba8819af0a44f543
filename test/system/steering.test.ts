import assert from "node:assert/strict";
import type { MowerView } from "../../games/mower/rules/schema.ts";
import { useBrowser } from "../support/browser.ts";
import { doubleTap } from "../support/double-tap.ts";
import { createParty } from "../support/guests.ts";
import { openLive } from "../support/live.ts";
import type { Screen } from "../support/screens.ts";
import { until } from "../support/until.ts";

const SIZES = [
  { width: 844, height: 390 },
  { width: 360, height: 640 },
];

describe("Other ways to steer, in Chromium", () => {
  const browsers = useBrowser();

  it("gives one of two people at a phone buttons and an assist, which all can see", async () => {
    const { server } = browsers;
    const host = await createParty(server, "Host", { watch: true });
    const phone = await (await browsers.open("phone", `p/${host.membership.code}`)).join("Ada");
    await phone.addLocalPlayer("Bo");
    await host.lobby.do("pick-game", { gameId: "mower" });
    await host.lobby.do("start");
    const eyes = await openLive<MowerView>(server, host.matchId);
    const assists = (): string => eyes.state.seats.map(({ hasAssist }) => hasAssist).join();

    const close = phone.find("button", "Close");
    await doubleTap(phone, await phone.reach("button", "Controls"), () => close.waitFor());
    const choices = phone.find("group", "Ada");
    await choices.getByRole("switch", { name: "Two buttons" }).check();
    await choices.getByRole("switch", { name: "Steering assist" }).check();
    await until(() => assists() === "true,false");
    await phone.press("Close");

    // Nobody touches anything: only the mower with buttons sets off.
    const speedOf = (seat: number): number => {
      const { vx, vy, hx, hy } = eyes.view.crafts[seat]!;
      return vx * hx + vy * hy;
    };
    await until(() => speedOf(0) > 2, 60_000);
    assert.ok(speedOf(1) < 2);

    const { hx, hy } = eyes.view.crafts[0]!;
    await hold(phone, "Turn left");
    await until(() => eyes.view.crafts[0]!.hy * hx - eyes.view.crafts[0]!.hx * hy < -0.5);
    await hold(phone, "Turn left", "Turn right");
    await until(() => speedOf(0) < -0.5);

    await phone.page.reload();
    await phone.find("button", "Turn left").waitFor();
    assert.equal(await phone.find("application", "Steering").count(), 1);
    const watcher = await browsers.open("small", `watch/${host.matchId}`);
    const marked = watcher.find("row").filter({ has: watcher.find("img", "Steering assist") });
    assert.match(await marked.innerText(), /Ada/);
    await watcher.page.close();

    for (const isExplaining of [false, true]) {
      if (isExplaining) await phone.pressInMenu("How to play");
      for (const size of SIZES) {
        await phone.page.setViewportSize(size);
        assert.deepEqual(await covering(phone), [], `At ${size.width}`);
      }
    }
  });
});

/** Puts a finger on each button, and leaves it there. */
async function hold(screen: Screen, ...names: string[]): Promise<void> {
  const boxes = await Promise.all(names.map((name) => screen.find("button", name).boundingBox()));
  const touchPoints = boxes.map((box, id) => ({ id, x: box!.x + 20, y: box!.y + 20 }));
  const session = await screen.page.context().newCDPSession(screen.page);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
}

/** The controls that lie over the board or the scores, or off the screen. */
function covering({ page }: Screen): Promise<string[]> {
  return page.evaluate(() => {
    const all = (selector: string): Element[] => [...document.querySelectorAll(selector)];
    const kept = all(".board, .side").map((it) => it.getBoundingClientRect());
    return all(".thumb-stick, .live-controls button, .how-to-play")
      .filter((control) => {
        if (getComputedStyle(control).visibility === "hidden") return false;
        const { left, right, top, bottom } = control.getBoundingClientRect();
        const isOver = (it: DOMRect): boolean =>
          left < it.right && right > it.left && top < it.bottom && bottom > it.top;
        return kept.some(isOver) || left < 0 || right > innerWidth || bottom > innerHeight;
      })
      .map(({ className }) => className);
  });
}
