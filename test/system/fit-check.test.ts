import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { useBrowser } from "../support/browser.ts";
import { findMisfits } from "../support/misfits.ts";

const BOX = "width: 80px; font: 20px/30px monospace";
const OVER = "position: fixed; left: 0; top: 0; width: 200px; height: 60px";
const FAR_DOWN = `<div style="height: 2000px"></div>`;

/** What each page holds, and what must be found on a phone and on a TV. */
const PAGES: [name: string, html: string, phone: string[], tv?: string[]][] = [
  ["words that wrap", `<p style="${BOX}">one two three-four</p><button>Go</button>`, []],
  [
    "a box too low",
    `<p style="${BOX}; height: 30px; overflow: hidden">one two three</p>`,
    ["clipped"],
  ],
  [
    "an ellipsis",
    `<p style="${BOX}; overflow: hidden; text-overflow: ellipsis">Christopher</p>`,
    ["clipped"],
  ],
  ["words off the side", `<p style="margin-left: 350px">Christopher</p>`, ["clipped"]],
  [
    "a label wider than its button",
    `<button style="width: 30px">Christopher</button>`,
    ["clipped"],
  ],
  ["a long page", `${FAR_DOWN}<p>End</p>`, [], ["clipped"]],
  [
    "a box that scrolls",
    `<div style="height: 60px; overflow: auto">${FAR_DOWN}End</div>`,
    [],
    ["clipped"],
  ],
  [
    "words for screen readers",
    `<p style="width: 1px; overflow: hidden; clip-path: inset(50%)">Ada</p>`,
    [],
  ],
  [
    "a card over words",
    `<p>Ada</p><div style="${OVER}; background: red; pointer-events: none"></div>`,
    ["covered"],
  ],
  ["words over words", `<p style="${OVER}">Ada</p><p style="${OVER}">Bob</p>`, ["covered"]],
  [
    "a bar that words scroll out from under",
    `<div style="height: 670px"></div>Ada${FAR_DOWN}<div style="position: fixed; inset: auto 0 0; height: 60px; background: red"></div>`,
    [],
    ["covered"],
  ],
  ["a word in two", `<p style="${BOX}; overflow-wrap: anywhere">Christopher</p>`, ["broken"]],
  ["a word wider than the screen", `<p style="overflow-wrap: anywhere">${"W".repeat(60)}</p>`, []],
  [
    "a field below a page that is fixed",
    `<div style="position: fixed; inset: 0">${FAR_DOWN}<input></div>`,
    ["unreachable"],
  ],
  ["a button under glass", `<button>Go</button><div style="${OVER}"></div>`, ["unreachable"]],
];

describe("The check that everything fits", () => {
  const browsers = useBrowser();

  it("finds each kind of misfit, and passes what only looks like one", async () => {
    const page = await (await browsers.open("small")).page.context().newPage();
    for (const [name, html, phone, tv = phone] of PAGES) {
      await page.setContent(`<!doctype html>${html}`);
      assert.deepEqual(await kindsOn(page, true), phone, `${name}, on a phone`);
      assert.deepEqual(await kindsOn(page, false), tv, `${name}, on a TV`);
    }
  });
});

async function kindsOn(page: Page, canScroll: boolean): Promise<string[]> {
  return (await page.evaluate(findMisfits, { canScroll })).map(({ kind }) => kind);
}
