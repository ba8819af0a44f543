/** A page, used as a person would: by the roles and names of what is on it. */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Locator, Page } from "playwright-core";
import { DOUBLE_TAP_MS, DRIFT_PX } from "../../client/parts/double-tap.ts";

type Role = Parameters<Page["getByRole"]>[0];

export class Screen {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  /** The party's code, from the address. */
  get code(): string {
    return /\/p\/(\w+)/.exec(this.page.url())?.[1] ?? assert.fail("Not at a party");
  }

  find(role: Role, name?: string): Locator {
    return this.page.getByRole(role, { name, exact: true });
  }

  /** Opens the lobby's tab that has it, if it is behind one. */
  async reach(role: Role, name?: string | RegExp): Promise<Locator> {
    const shown = this.page.getByRole(role, { name, exact: true });
    await this.bringOut(
      shown,
      this.page.getByRole(role, { name, exact: true, includeHidden: true }),
    );
    return shown;
  }

  /** Opens or closes a disclosure. */
  async unfold(summary: string): Promise<void> {
    const all = this.page.locator("summary").getByText(summary, { exact: true });
    await this.bringOut(all.filter({ visible: true }), all);
    await this.tap(all.filter({ visible: true }));
  }

  /** What is on screen only for a moment is looked for only once. */
  private async bringOut(shown: Locator, hiddenToo: Locator): Promise<void> {
    const behindTab = this.page.locator("[role=tabpanel]:not(.open)").locator(hiddenToo);
    await shown.or(behindTab).first().waitFor({ state: "attached" });
    if ((await behindTab.count()) === 0 || (await shown.count()) > 0) return;
    await behindTab.evaluateAll(([found]) => {
      const tabId = found?.closest("[role=tabpanel]")?.getAttribute("aria-labelledby");
      document.getElementById(tabId ?? "")?.click();
    });
    await shown.first().waitFor();
  }

  openTab(name: string): Promise<void> {
    return this.tap(this.find("tab", name));
  }

  async press(name: string | RegExp): Promise<void> {
    await this.tap(await this.reach("button", name));
  }

  async pickGame(title: string): Promise<void> {
    await this.tap(await this.reach("radio", title));
  }

  /** Looks before pressing where the finger has just been, or the page takes it for a double tap. */
  async tap(control: Locator): Promise<void> {
    const sinceMs = await control.evaluate(msSinceClickNear, DRIFT_PX * 2);
    if (sinceMs <= DOUBLE_TAP_MS) await sleep(DOUBLE_TAP_MS - sinceMs + 1);
    await control.click();
  }

  /** Answers the question on screen with its other button than `Cancel`, once it names the loss. */
  async confirm(loss: string | RegExp = ""): Promise<void> {
    const question = this.find("alertdialog").filter({ hasText: loss });
    await this.tap(question.getByRole("button").last());
    await question.waitFor({ state: "detached" });
  }

  async fill(fields: Record<string, string>): Promise<void> {
    for (const [name, typed] of Object.entries(fields))
      await (await this.reach("textbox", name)).fill(typed);
  }

  /** Waits until the words are on screen, anywhere or inside the element with that role and name. */
  async sees(words: string | RegExp, role?: Role, name?: string): Promise<void> {
    const find = (includeHidden: boolean): Locator =>
      role
        ? this.page.getByRole(role, { name, exact: true, includeHidden }).filter({ hasText: words })
        : this.page.getByText(words);
    const shown = find(false).filter({ visible: true });
    await this.bringOut(shown, find(true));
  }

  async createParty(name: string, age = "30", theme = ""): Promise<this> {
    await this.fill({ "Your name": name, "Your age": age, "Party theme": theme });
    return this.enter("Create party");
  }

  /** From an invitation link. */
  async join(name: string, age = "30", button = "Join"): Promise<this> {
    await this.fill({ "Your name": name, "Your age": age });
    return this.enter(button);
  }

  async enter(button: string): Promise<this> {
    await this.press(button);
    await this.page
      .locator(".lobby")
      .or(this.find("log", "Game log"))
      .waitFor({ state: "attached" });
    return this;
  }

  async addLocalPlayer(name: string, age = "30"): Promise<void> {
    await this.press("Add a player on this device");
    await this.fill({ "Your name": name, "Your age": age });
    await this.press("Add player");
    await this.sees(new RegExp(`${name}\\s+You`), "listitem");
  }

  /** In a live game the how-to-play card also goes by itself, so it may be gone at any moment. */
  async putLessonAway(): Promise<void> {
    await this.find("log", "Game log").waitFor({ state: "attached" });
    const button = this.find("button", "Got it");
    await button.evaluateAll((found: HTMLElement[]) => found[0]?.click());
    await button.waitFor({ state: "detached" });
  }

  /** Presses a button in a match's menu, which a narrow screen folds away. */
  async pressInMenu(name: string): Promise<void> {
    await this.find("log", "Game log").waitFor();
    if (!(await this.find("button", name).isVisible())) await this.press("Menu");
    await this.press(name);
  }

  /** Presses whichever of the buttons is on, until the match has a result. */
  async playOn(...buttons: string[]): Promise<void> {
    const result = this.find("region", "Result");
    const name = new RegExp(`^(${buttons.join("|")})$`);
    const button = this.page.getByRole("button", { name, disabled: false }).first();
    for (;;) {
      await result.or(button).first().waitFor({ timeout: 90_000 });
      if (await result.isVisible()) return;
      // Somebody else's move can turn the button off again at any moment.
      await button.evaluateAll((found: HTMLElement[]) => found[0]?.click());
    }
  }

  /** As a tab in the background does, for a test that is not about what the board looks like. */
  async skipAnimations(): Promise<this> {
    await this.page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    return this;
  }

  async newTab(path: string): Promise<Screen> {
    const page = await this.page.context().newPage();
    await page.goto(path);
    return new Screen(page);
  }

  /** Whether an element is whole on screen, with nothing scrolled. */
  fits(element: Locator): Promise<boolean> {
    return element.evaluate((node) => {
      const { top, left, bottom, right } = node.getBoundingClientRect();
      return top >= 0 && left >= 0 && bottom <= innerHeight + 0.5 && right <= innerWidth + 0.5;
    });
  }
}

/** Runs in the page. A control that is out of sight may come to be anywhere, so it counts as near. */
function msSinceClickNear(control: Element, reach: number): number {
  const page = globalThis as { clicks?: { last?: MouseEvent } };
  if (!page.clicks) {
    const clicks: typeof page.clicks = (page.clicks = {});
    addEventListener("mouseup", (event) => (clicks.last = event), true);
  }
  const { last } = page.clicks;
  if (!last) return Infinity;
  const { left, top, width, height } = control.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  const isInSight = control.contains(document.elementFromPoint(x, y));
  const isFar = isInSight && Math.hypot(x - last.clientX, y - last.clientY) > reach;
  return isFar ? Infinity : performance.now() - last.timeStamp;
}
