import { homedir } from "node:os";
import { join, resolve } from "node:path";

export interface Settings {
  port: number;
  /** Missing means every interface. */
  host?: string;
  dataDir: string;
  /** Ends in a slash. */
  publicUrl?: string;
  trustProxy: boolean;
}

/** The settings as text, from flags or from the environment. An empty one counts as unset. */
export type TypedSettings = Partial<Record<keyof Settings, string>>;

/** Stops the start. Its message is one line that names the cause and says what to do. */
export class StartError extends Error {}

export const DEFAULT_PORT = 2567;

export const VARIABLES: Record<keyof Settings, string> = {
  port: "PORT",
  host: "HOST",
  dataDir: "DATA_DIR",
  publicUrl: "PUBLIC_URL",
  trustProxy: "TRUST_PROXY",
};

export function settingsFromEnvironment(): TypedSettings {
  return Object.fromEntries(
    Object.entries(VARIABLES).map(([key, name]) => [key, process.env[name]]),
  );
}

export function parseSettings(typed: TypedSettings): Settings {
  const read = <Value>(key: keyof Settings, parse: (text: string) => Value): Value | undefined => {
    const text = typed[key]?.trim();
    return text ? parse(text) : undefined;
  };
  return {
    port: read("port", parsePort) ?? DEFAULT_PORT,
    host: read("host", String),
    dataDir: read("dataDir", parseFolder) ?? join(homedir(), ".game-night"),
    publicUrl: read("publicUrl", parsePublicUrl),
    trustProxy: read("trustProxy", parseTrustProxy) ?? false,
  };
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw badValue("port", text, "a whole number from 0 to 65535");
}

/** A shell leaves `~` as it is after `--data-dir=`, and in a service's settings. */
function parseFolder(text: string): string {
  return resolve(text.replace(/^~(?=$|[/\\])/, () => homedir()));
}

function parsePublicUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !["http:", "https:"].includes(url.protocol) || url.search || url.hash) {
    throw badValue("publicUrl", text, "an address such as https://example.com/games/");
  }
  return url.origin + url.pathname.replace(/\/*$/, "/");
}

function parseTrustProxy(text: string): boolean {
  if (/^(1|true|on|yes)$/i.test(text)) return true;
  if (/^(0|false|off|no)$/i.test(text)) return false;
  throw badValue("trustProxy", text, "on or off");
}

function badValue(key: keyof Settings, text: string, wanted: string): StartError {
  return new StartError(`${VARIABLES[key]} is ${JSON.stringify(text)}. Set it to ${wanted}.`);
}
