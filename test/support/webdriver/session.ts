/** Any browser with a WebDriver, used as a person would: by the roles and names on the page. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PNG } from "pngjs";
import { error, Key, type WebDriver, type WebElement } from "selenium-webdriver";
import { DOUBLE_TAP_MS } from "../../../client/parts/double-tap.ts";
import type { Point } from "../../../shared/kit/live/geometry.ts";

const PATIENCE_MS = 90_000;
const POLL_MS = 200;
/** A click that has not reached its control by then has missed it. */
const CLICK_MS = 5000;

/** A driver clicks where the control was, and reports no miss if the page has shifted meanwhile. */
const AIM = `arguments[0].scrollIntoView({ block: "center" });
  window.isClickAwaited = true;
  arguments[0].addEventListener("click", () => (window.isClickAwaited = false));`;

/** What a click meets when the page changes under it. */
const PASSING_ERRORS = [
  error.StaleElementReferenceError,
  error.ElementClickInterceptedError,
  error.ElementNotInteractableError,
];

function isPassing(thrown: unknown): boolean {
  return PASSING_ERRORS.some((kind) => thrown instanceof kind);
}

export class Session {
  readonly driver: WebDriver;
  private clickedAt = 0;
  private readonly held = new Set<string>();

  constructor(driver: WebDriver) {
    this.driver = driver;
  }

  /** One that is on show and not switched off, if there is one just now. */
  look(role: string, name?: string): Promise<WebElement | null> {
    return this.driver.executeScript("return findByRole(...arguments)", role, name);
  }

  find(role: string, name?: string): Promise<WebElement> {
    return this.waitFor(`the ${role} "${name}"`, () => this.look(role, name));
  }

  async sees(words: string | RegExp, role?: string, name?: string): Promise<void> {
    await this.waitFor(String(words), async () => {
      const text = await this.textOf(role ? await this.find(role, name) : undefined);
      return typeof words === "string" ? text.includes(words) : words.test(text);
    });
  }

  async press(name: string, role = "button"): Promise<void> {
    await this.waitFor(`the ${role} "${name}"`, () => this.pressIfThere(name, role));
  }

  async pressIfThere(name: string, role = "button"): Promise<boolean> {
    await sleep(Math.max(0, this.clickedAt + DOUBLE_TAP_MS - performance.now()));
    const control = await this.look(role, name);
    if (!control) return false;
    try {
      await this.driver.executeScript(AIM, control);
      await control.click();
    } catch (thrown) {
      if (isPassing(thrown)) return false;
      throw thrown;
    }
    this.clickedAt = performance.now();
    while (await this.driver.executeScript("return window.isClickAwaited")) {
      if (performance.now() > this.clickedAt + CLICK_MS) return false;
      await sleep(POLL_MS);
    }
    return true;
  }

  /** Types over what each field holds, and ends with Enter. */
  async enter(fields: Record<string, string>): Promise<void> {
    let field: WebElement | undefined;
    for (const [name, typed] of Object.entries(fields)) {
      field = await this.find("textbox", name);
      await this.driver.executeScript("arguments[0].focus(); arguments[0].select()", field);
      await field.sendKeys(typed);
    }
    await field?.sendKeys(Key.ENTER);
  }

  /** Holds down real keys. */
  readonly steer = async ({ x, y }: Point): Promise<void> => {
    const slack = Math.hypot(x, y) * 0.3;
    const wanted = { a: x < -slack, d: x > slack, w: y < -slack, s: y > slack };
    for (const [key, isWanted] of Object.entries(wanted)) {
      if (isWanted === this.held.has(key)) continue;
      const keys = this.driver.actions({ async: true });
      await (
        this.held.delete(key) ? keys.keyUp(key) : this.held.add(key) && keys.keyDown(key)
      ).perform();
    }
  };

  async leave(): Promise<void> {
    await this.steer({ x: 0, y: 0 });
    // Firefox cuts off a running script when it is told to navigate, which can trip the next one up.
    await this.driver.executeScript("window.isLeaving = true");
    await this.driver.get("about:blank");
  }

  /** Waits until the canvas shows a picture. One that failed to draw is of a colour or two. */
  async seesBoard(): Promise<void> {
    await this.waitFor("a painted board", async () => {
      const [canvas] = await this.driver.findElements({ css: ".board canvas" });
      if (!canvas) return false;
      await this.showOnly(canvas, true);
      const { data } = PNG.sync.read(Buffer.from(await canvas.takeScreenshot(), "base64"));
      await this.showOnly(canvas, false);
      return new Set(new Uint32Array(new Uint8Array(data).buffer)).size > 1000;
    });
  }

  /** Into the folder that `SCREENSHOTS` names, if it names one. */
  async photograph(name: string): Promise<void> {
    const folder = process.env["SCREENSHOTS"];
    if (!folder) return;
    writeFileSync(join(folder, `${name}.png`), await this.driver.takeScreenshot(), "base64");
  }

  async waitFor<Found>(what: string, look: () => Promise<Found | null | false>): Promise<Found> {
    const deadline = performance.now() + PATIENCE_MS;
    let obstacle = "";
    while (performance.now() < deadline) {
      const found = await look().catch((thrown: unknown) => {
        if (!isPassing(thrown)) throw thrown;
        obstacle = String(thrown);
      });
      if (found) return found;
      await sleep(POLL_MS);
    }
    throw new Error(`Never found ${what}. ${obstacle}\nThe page says: ${await this.textOf()}`);
  }

  private async showOnly(element: WebElement, isAlone: boolean): Promise<void> {
    await this.driver.executeScript(
      `document.body.style.visibility = arguments[1] ? "hidden" : "";
      arguments[0].style.visibility = "visible"`,
      element,
      isAlone,
    );
  }

  private async textOf(element?: WebElement): Promise<string> {
    const script = "return (arguments[0] || document.body).innerText";
    const text = await this.driver.executeScript<string>(script, element);
    return text.replace(/[\u2066-\u2069]/g, "").replace(/\s+/g, " ");
  }
}
