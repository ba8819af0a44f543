import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import type { Locator } from "playwright-core";
import { range } from "../../shared/lists.ts";
import { useBrowser } from "../support/browser.ts";
import { hostWithGuests } from "../support/company.ts";
import { Fingers, inksAt, type Place } from "../support/fingers.ts";
import { Fitting } from "../support/fitting.ts";
import { act } from "../support/shows.ts";
import { until } from "../support/until.ts";

const across = (y: number): Place[] => [100, 500, 900].map((x) => [x, y]);

function onRing(share: number, radius: number): Place {
  const angle = 2 * Math.PI * share;
  return [500 + radius * Math.cos(angle), 500 + radius * Math.sin(angle)];
}

/** Waits for it. The places are written as "x y". */
async function shows(drawing: Locator, wanted: Record<string, string>): Promise<void> {
  const places = Object.keys(wanted).map((place) => place.split(" ").map(Number) as Place);
  const inks = Object.values(wanted);
  const holds = async () => isDeepStrictEqual(await inksAt(drawing, places), inks);
  await until(holds).catch(async () => assert.deepEqual(await inksAt(drawing, places), inks));
}

describe("The sketch pad, under real fingers", () => {
  const browsers = useBrowser();

  async function startDrawing() {
    const { ada, guests } = await hostWithGuests(browsers, "phone", "Bo", "Cy");
    await ada.pickGame("Lost Property");
    await ada.unfold("Options");
    await ada.find("combobox", "Extra time").selectOption("+200%");
    await until(() => guests[0].lobby.state.timeFactor === 3);
    await ada.press("Start game");
    const paper = ada.page.locator(".sketch-paper");
    await paper.waitFor();
    const tabs = await Promise.all(guests.map((guest) => guest.openMatch()));
    await ada.putLessonAway();
    // The paper moves up when this line goes.
    await ada.page.getByText("Offline").first().waitFor({ state: "hidden" });
    await ada.page.locator(".splash").waitFor({ state: "detached" });
    const pick = (name: string) => ada.find("button", name).tap();
    return { ada, tabs, paper, pick, fingers: await Fingers.on(paper) };
  }

  it("takes no dot from a double tap on the cover of a shared phone", async () => {
    const { ada } = await hostWithGuests(browsers, "phone", "Bo");
    await ada.addLocalPlayer("Cy");
    await ada.pickGame("Lost Property");
    await ada.press("Start game");
    await ada.putLessonAway();
    await ada.page.locator(".splash").waitFor({ state: "detached" });
    await ada.find("button", "I am Ada").dblclick({ delay: 30, position: { x: 140, y: 5 } });
    const paper = ada.page.locator(".sketch-paper");
    await (await Fingers.on(paper)).draw(...across(100));
    await shows(paper, { "500 100": "black" });
    await ada.press("Undo");
    await ada.page.getByRole("button", { name: "Hand in", disabled: true }).waitFor();
  });

  it("draws curves and dots in each pen, undoes them, and keeps them through a reload", async () => {
    const { ada, paper, pick, fingers } = await startDrawing();
    await pick("Thin");
    await fingers.draw(...range(13).map((at) => onRing(at / 12, 250)));
    // A polygon would pass through the touches. A curve is as far from the middle there as between.
    const round = range(19).map((at) => onRing((at + 3) / 24, 241.5));
    await shows(paper, Object.fromEntries(round.map((place) => [place.join(" "), "black"])));
    await pick("Red");
    await fingers.draw([500, 500]);
    await pick("Blue");
    await pick("Very thick");
    await fingers.draw(...across(900));
    await shows(paper, { "500 500": "red", "500 510": "none", "500 930": "blue" });
    await pick("Eraser");
    await fingers.draw([500, 500]);
    await shows(paper, { "500 500": "eraser" });
    await pick("Undo");
    await shows(paper, { "500 500": "red" });
    await pick("Clear");
    await shows(paper, { "500 500": "none", "500 930": "none" });
    await pick("Undo");
    await shows(paper, { "500 500": "red", "500 930": "blue" });

    await ada.page.reload();
    await shows(paper, { "500 500": "red", "500 930": "blue" });
    await ada.press("Undo");
    await shows(paper, { "500 500": "red", "500 930": "none" });
    const fitting = new Fitting();
    await fitting.onPhone(ada, "the sketch pad");
    fitting.assertAllFit();
  });

  it("ignores a palm and a second finger, holds the page still, and replays in order", async () => {
    const { ada, tabs, paper, pick, fingers } = await startDrawing();
    const before = await paper.boundingBox();
    await fingers.touch(1, [800, 800], [805, 803]);
    await fingers.draw(...across(100));
    await fingers.touch(1, [600, 800]);
    await fingers.lift(1);
    await shows(paper, { "500 100": "black", "800 800": "none", "700 800": "none" });

    // A pinch, and then a pull down the page from the paper.
    await fingers.touch(0, [450, 400], [350, 400]);
    await fingers.touch(1, [550, 400], [700, 400], [950, 400]);
    await fingers.touch(0, [50, 400]);
    await fingers.lift(1);
    await fingers.lift(0);
    await fingers.draw([500, 600], [500, 900], [500, 1300]);
    await shows(paper, { "200 400": "black", "700 400": "none", "500 950": "black" });
    assert.deepEqual(await paper.boundingBox(), before);
    assert.equal(await ada.page.evaluate(() => visualViewport?.scale), 1);

    // Any of the three may come up first, so all draw the same.
    const strokes = [1, 4, 6].map((colour) => {
      return { colour, width: 0, points: across(colour * 100).flat() };
    });
    await pick("Clear");
    for (const [ink, y] of Object.entries({ Red: 100, Green: 400, Blue: 600 })) {
      await pick(ink);
      await fingers.draw(...across(y));
    }
    await ada.press("Hand in");
    await paper.waitFor({ state: "detached" });
    // The page's clock moves only when it is told to, so a slow machine misses no step.
    const start = await ada.page.evaluate(() => performance.now());
    const goTo = (ms: number) =>
      ada.page.evaluate((now) => void (performance.now = () => now), start + ms);
    await goTo(0);
    for (const [at, tab] of tabs.entries()) {
      assert.equal(await act(tab, at + 1, { kind: "draw", strokes }), undefined);
    }
    const shown = ada.page.getByRole("img", { name: /^Drawing by/ }).first();
    await shown.waitFor();
    await goTo(1250);
    await shows(shown, { "800 100": "red", "200 400": "green", "800 400": "none" });
    await shows(shown, { "200 600": "none" });
    await goTo(5000);
    await shows(shown, { "800 400": "green", "800 600": "blue" });
  });
});
