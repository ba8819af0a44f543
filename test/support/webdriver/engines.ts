/** The three browser engines, each behind its own WebDriver server. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { findChromium } from "../chromium.js";
import { findProgram } from "../daemon.ts";
import { AGEING_SCRIPT } from "../floor/ageing.ts";

export interface Engine {
  name: string;
  /** The name by which it reaches the server. Only an address of loopback is a secure origin. */
  host: string;
  /** Runs in each page before the page's own scripts. */
  prelude?: string;
  needsDisplay?: boolean;
  findDriver(): string;
  capabilities: object;
}

const LAN_NAME = "sofa.test";

export const ENGINES: Engine[] = [
  {
    name: "Firefox",
    host: LAN_NAME,
    // Without a display it has no WebGL.
    needsDisplay: true,
    findDriver: () => findProgram("geckodriver", "firefox-esr. conda-forge has geckodriver."),
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": {
        prefs: { "network.dns.localDomains": LAN_NAME, "network.proxy.failover_direct": false },
      },
    },
  },
  {
    name: "WebKit",
    host: "127.0.0.1",
    needsDisplay: true,
    findDriver: () => findProgram("WebKitWebDriver", "webkit2gtk-driver"),
    capabilities: { browserName: "MiniBrowser" },
  },
  {
    name: "Chromium without the built-ins that the floor lacks",
    host: LAN_NAME,
    prelude: AGEING_SCRIPT,
    findDriver: () => findProgram("chromedriver", "chromium-driver"),
    capabilities: {
      browserName: "chrome",
      "goog:chromeOptions": {
        binary: findChromium(),
        args: [
          "--headless",
          "--disable-quic",
          "--enable-unsafe-swiftshader",
          `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
          ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
        ],
      },
    },
  },
];

/** An X server that draws into memory. */
export async function openDisplay(): Promise<{ name: string; close: () => void }> {
  const args = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"];
  const server = spawn(findProgram("Xvfb", "xvfb"), args, { stdio: ["ignore", "pipe", "ignore"] });
  const close = () => void server.kill();
  process.once("exit", close);
  const [number] = (await once(server.stdout, "data")) as [Buffer];
  return { name: `:${String(number).trim()}`, close };
}
