/** Real Chromium in front of the real server and the built client. */
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { chromium, type Browser, type BrowserContextOptions, type Page } from "playwright-core";
import { builtClient } from "../../server/http/pages.ts";
import { findChromium } from "./chromium.js";
import { Screen } from "./screens.ts";
import { useServer, type ServerOptions, type TestServer } from "./server.ts";

export const CLIENT_FOLDER = fileURLToPath(new URL("../../dist/client/", import.meta.url));
/** Any name but localhost is an insecure origin over HTTP, as the LAN is to a phone. */
const LAN_NAME = "sofa.test";
const PATIENCE_MS = 30_000;
const TEST_LIMIT_MS = 180_000;

const DEVICES = {
  desktop: { viewport: { width: 1440, height: 900 } },
  /** For someone whose screen the test does not care about. Drawing it costs least. */
  small: { viewport: { width: 400, height: 700 } },
  phone: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
  "phone on its side": { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true },
  /** A TV's layout at a quarter of the pixels. */
  "small tv": { viewport: { width: 960, height: 540 } },
  tv: { viewport: { width: 1920, height: 1080 } },
} satisfies Record<string, BrowserContextOptions>;

export type Device = keyof typeof DEVICES;

export interface StoredTab {
  path: string;
  localStorage: Record<string, string>;
  sessionStorage?: Record<string, string>;
}

/** Gives each test of the enclosing `describe` a server and a browser. Skips them if there is none. */
export function useBrowser(options: ServerOptions = {}): Browsers {
  const browsers = new Browsers(useServer({ client: builtClient(CLIENT_FOLDER), ...options }));
  before(async function () {
    if (!findChromium()) this.skip();
    await browsers.launch();
  });
  beforeEach(function () {
    this.currentTest?.timeout(TEST_LIMIT_MS);
  });
  afterEach(() => browsers.closeAll());
  after(() => browsers.quit());
  return browsers;
}

export class Browsers {
  readonly server: TestServer;
  private browser: Browser | undefined;
  private readonly faults: string[] = [];

  constructor(server: TestServer) {
    this.server = server;
  }

  async launch(): Promise<void> {
    this.browser = await chromium.launch({
      executablePath: findChromium(),
      args: [
        `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
        "--disable-quic",
      ],
    });
  }

  /** A browser of its own, with its own storage. A phone comes by an insecure origin. */
  async open(device: Device, path = "", more: BrowserContextOptions = {}): Promise<Screen> {
    assert.ok(this.browser);
    const { url } = this.server;
    const baseURL = device.startsWith("phone") ? url.replace("127.0.0.1", LAN_NAME) : url;
    const context = await this.browser.newContext({ ...DEVICES[device], baseURL, ...more });
    // tsx wraps named functions in this, and a test hands its functions to the page as they are.
    await context.addInitScript("globalThis.__name = (it) => it");
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("page", (page) => this.listenForFaults(page));
    const page = await context.newPage();
    await page.goto(path);
    return new Screen(page);
  }

  /** A browser that holds what another has stored. */
  async reopen({ path, ...stored }: StoredTab, device: Device = "small"): Promise<Screen> {
    const screen = await this.open(device, "healthz");
    await screen.page.evaluate((it) => {
      Object.assign(localStorage, it.localStorage);
      Object.assign(sessionStorage, it.sessionStorage);
    }, stored);
    await screen.page.goto(path);
    return screen;
  }

  /** Fails if any page has thrown, or has broken its Content-Security-Policy. */
  async closeAll(): Promise<void> {
    await Promise.all(this.browser?.contexts().map((context) => context.close()) ?? []);
    assert.deepEqual(this.faults.splice(0), []);
  }

  /** For a test whose page is meant to throw. */
  takeFaults(): string[] {
    return this.faults.splice(0);
  }

  async quit(): Promise<void> {
    await this.browser?.close();
  }

  private listenForFaults(page: Page): void {
    // The stack of a failed import is empty.
    page.on("pageerror", (error) => this.faults.push(error.stack || error.message));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) this.faults.push(message.text());
    });
  }
}
