/** A phone-sized and a TV-sized browser of one engine, in front of the real server and the built client. */
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { Builder } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote";
import { builtClient } from "../../../server/http/pages.ts";
import { CLIENT_FOLDER } from "../browser.ts";
import { freePort } from "../daemon.ts";
import { temporaryFolder } from "../folders.ts";
import { useServer, type TestServer } from "../server.ts";
import { openDisplay, type Engine } from "./engines.ts";
import { probed } from "./probe.ts";
import { Session } from "./session.ts";

const TEST_LIMIT_MS = 300_000;

export interface Sessions {
  server: TestServer;
  phone: Session;
  tv: Session;
  /** What the pages have thrown or logged as errors. A test fails unless it ends empty. */
  faults: string[];
  open(session: Session, path: string): Promise<void>;
}

/** The browsers last for the enclosing `describe`. Each test has a new server, so a new origin. */
export function useSessions(engine: Engine): Sessions {
  const faults: string[] = [];
  const endings: (() => unknown)[] = [];
  // Before the server's own hook, so that no page outlives it.
  afterEach(async function () {
    if (this.currentTest?.isFailed()) {
      await sessions.phone.photograph(`${this.currentTest.fullTitle()}, failed`);
    }
    await Promise.all([sessions.phone.leave(), sessions.tv.leave()]);
  });
  const client = probed(builtClient(CLIENT_FOLDER), faults, engine.prelude);
  const server = useServer({ client });
  const sessions = {
    server,
    faults,
    open: ({ driver }, path) => driver.get(server.url.replace("127.0.0.1", engine.host) + path),
  } as Sessions;

  before(async function () {
    this.timeout(TEST_LIMIT_MS);
    const launches = [
      launch(engine, { width: 500, height: 800 }, endings),
      launch(engine, { width: 960, height: 640 }, endings),
    ] as const;
    // If one fails, the other must still be there to be ended.
    await Promise.allSettled(launches);
    [sessions.phone, sessions.tv] = await Promise.all(launches);
  });
  beforeEach(function () {
    this.currentTest?.timeout(TEST_LIMIT_MS);
  });
  afterEach(() => assert.deepEqual(faults.splice(0), []));
  after(async () => {
    for (const end of endings.toReversed()) await end();
  });
  return sessions;
}

/** With a display of its own, so that no other window takes the focus from it. */
async function launch(
  engine: Engine,
  size: { width: number; height: number },
  endings: (() => unknown)[],
): Promise<Session> {
  const env: Record<string, string> = { PATH: process.env.PATH ?? "", HOME: temporaryFolder() };
  if (engine.needsDisplay) {
    const display = await openDisplay();
    endings.push(display.close);
    env["DISPLAY"] = display.name;
  }

  // Whatever a browser would ask of another host goes to a proxy that hangs up.
  const deadEnd = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  endings.push(() => deadEnd.close());
  await once(deadEnd, "listening");
  const nowhere = `127.0.0.1:${(deadEnd.address() as AddressInfo).port}`;
  const proxy = {
    proxyType: "manual",
    httpProxy: nowhere,
    sslProxy: nowhere,
    noProxy: [engine.host],
  };

  const port = await freePort();
  const args = [`--port=${port}`];
  const service = new DriverService(engine.findDriver(), { loopback: true, port, args, env });
  endings.push(() => service.kill());
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(await service.start())
    .withCapabilities({ ...engine.capabilities, proxy })
    .build();
  endings.push(() => driver.quit());
  await driver.manage().window().setRect(size);
  return new Session(driver);
}
