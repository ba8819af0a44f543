import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";

/** Stops the start. Its message is one line that names the cause and says what to do. */
export class StartError extends Error {}

export interface Setting<Value> {
  readonly variable: string;
  /** For `--help`: what the flag takes, and what it does. */
  readonly takes: string;
  readonly help: string;
  readonly fallback: Value;
  /** For the message when `parse` gives nothing. */
  readonly wanted: string;
  /** It may hold a password, so no message repeats it. */
  readonly isSecret?: boolean;
  /** Its flag can be repeated. The values are then joined as those of PATH are. */
  readonly isList?: boolean;
  parse(text: string): Value | undefined;
}

export interface SshServer {
  user: string | undefined;
  host: string;
  port: number | undefined;
}

/** No part can begin with a dash or hold anything that a shell reads, as in a ProxyCommand. */
const SSH_URL = /^ssh:\/\/(?:(\w[\w.@-]*)@)?(?:(\w[\w.-]*)|\[([\da-f:.]+)\])(?::([1-9]\d*))?\/?$/i;

function count(variable: string, fallback: number, help: string, max = 1_000_000): Setting<number> {
  return {
    variable,
    takes: "<number>",
    help: `${help}; default ${fallback}`,
    fallback,
    wanted: `a whole number from 0 to ${max}`,
    parse: (text) => (/^\d+$/.test(text) && Number(text) <= max ? Number(text) : undefined),
  };
}

function connection(
  variable: string,
  scheme: RegExp,
  example: string,
  help: string,
): Setting<string | undefined> {
  return {
    variable,
    takes: "<url>",
    help,
    fallback: undefined,
    wanted: `an address such as ${example}`,
    isSecret: true,
    parse: (text) => (scheme.test(text) && URL.canParse(text) ? text : undefined),
  };
}

function toggle(variable: string, help: string): Setting<boolean> {
  return {
    variable,
    takes: "[on|off]",
    help,
    fallback: false,
    wanted: "on or off",
    parse: parseSwitch,
  };
}

const SHARE: Setting<boolean | SshServer> = {
  variable: "SHARE",
  takes: "[ssh://user@host]",
  help: "let friends elsewhere in, through cloudflared or your own server",
  fallback: false,
  wanted: "on, off or an address such as ssh://user@example.com:22, with no password",
  isSecret: true,
  parse: (text) => parseSwitch(text) ?? parseSshServer(text),
};

/** Each is a variable, and a flag named after its key. */
export const SETTINGS = {
  port: count("PORT", 2567, "0 takes a free one", 65_535),
  host: {
    variable: "HOST",
    takes: "<address>",
    help: "default every interface",
    fallback: undefined as string | undefined,
    wanted: "an address of this machine",
    parse: String,
  },
  dataDir: {
    variable: "DATA_DIR",
    takes: "<folder>",
    help: "default ~/.game-night",
    fallback: join(homedir(), ".game-night"),
    wanted: "a folder",
    parse: parsePath,
  },
  games: {
    variable: "GAMES",
    takes: "<folder>",
    help: "add the built game in this folder, or those in its subfolders; can be repeated",
    fallback: [] as string[],
    wanted: "a folder that game-night build has made, or one that holds several",
    isList: true,
    parse: parseFolders,
  },
  /** Ends in a slash. */
  publicUrl: {
    variable: "PUBLIC_URL",
    takes: "<url>",
    help: "the address for links and QR codes",
    fallback: undefined as string | undefined,
    wanted: "an address such as https://example.com/games/",
    parse: parsePublicUrl,
  },
  trustProxy: toggle("TRUST_PROXY", "believe one proxy's X-Forwarded headers"),
  share: SHARE,
  sharePort: count("SHARE_PORT", 2567, "the port to open on the ssh server", 65_535),
  shareCreate: toggle("SHARE_CREATE", "let those who come through the tunnel create parties"),
  retentionDays: count(
    "RETENTION_DAYS",
    90,
    "delete a party unvisited this long; 0 keeps all",
    36_500,
  ),
  clubRetentionDays: count(
    "CLUB_RETENTION_DAYS",
    730,
    "delete a club unvisited this long; 0 keeps all",
    36_500,
  ),
  partiesPerMinute: count("PARTIES_PER_MINUTE", 30, "created by one address; 0 is no limit"),
  wrongCodesPerMinute: count("WRONG_CODES_PER_MINUTE", 30, "tried by one address; 0 is no limit"),
  maxConnections: count("MAX_CONNECTIONS", 20_000, "0 is no limit"),
  maxRooms: count("MAX_ROOMS", 10_000, "parties and matches open at once; 0 is no limit"),
  databaseUrl: connection(
    "DATABASE_URL",
    /^postgres(ql)?:\/\//,
    "postgres://user:password@host/database",
    "keep the data in PostgreSQL",
  ),
  redisUrl: connection(
    "REDIS_URL",
    /^rediss?:\/\//,
    "redis://host:6379",
    "join the cluster on this Redis",
  ),
  /** Has no scheme, and does not end in a slash. */
  nodeAddress: {
    variable: "NODE_ADDRESS",
    takes: "<address>",
    help: "where browsers reach this node of a cluster",
    fallback: undefined as string | undefined,
    wanted: "a host and any path, such as example.com/games/node1",
    parse: parseNodeAddress,
  },
} satisfies Record<string, Setting<unknown>>;

export type Settings = { [Key in keyof typeof SETTINGS]: (typeof SETTINGS)[Key]["fallback"] };

/** The settings as text, from flags or from the environment. An empty one counts as unset. */
export type TypedSettings = Partial<Record<keyof Settings, string>>;

export function settingsFromEnvironment(): TypedSettings {
  return Object.fromEntries(
    Object.entries(SETTINGS).map(([key, { variable }]) => [key, process.env[variable]]),
  );
}

export function parseSettings(typed: TypedSettings): Settings {
  const values = Object.entries<Setting<unknown>>(SETTINGS).map(([key, setting]) => {
    const text = typed[key as keyof Settings]?.trim();
    if (!text) return [key, setting.fallback];
    const value = setting.parse(text);
    if (value !== undefined) return [key, value];
    const given = setting.isSecret ? "not valid" : JSON.stringify(text);
    throw new StartError(`${setting.variable} is ${given}. Set it to ${setting.wanted}.`);
  });
  const settings = Object.fromEntries(values) as Settings;
  checkSharing(settings);
  checkCluster(settings);
  return settings;
}

function checkSharing({ share, sharePort, redisUrl, trustProxy, publicUrl }: Settings): void {
  if (!share) return;
  if (redisUrl) {
    throw new StartError(
      "SHARE leads to one server, but REDIS_URL makes this a cluster's node. Unset one of them.",
    );
  }
  if (trustProxy) {
    throw new StartError(
      "SHARE believes forwarded addresses from its tunnel alone, but TRUST_PROXY would believe anybody's. Unset TRUST_PROXY.",
    );
  }
  if (publicUrl && share === true) {
    throw new StartError(
      "PUBLIC_URL is set, but with SHARE Cloudflare picks the address. Unset it, or share through ssh://user@host.",
    );
  }
  if (publicUrl && sharePort === 0) {
    throw new StartError(
      "SHARE_PORT is 0, so PUBLIC_URL could not lead to it. Set it to the port that the proxy passes to.",
    );
  }
}

function checkCluster({ databaseUrl, redisUrl, publicUrl, nodeAddress }: Settings): void {
  if (!redisUrl) return;
  if (!databaseUrl) {
    throw new StartError(
      "REDIS_URL is set, but a cluster's nodes must also share PostgreSQL. Set DATABASE_URL too.",
    );
  }
  if (publicUrl && !nodeAddress) {
    throw new StartError(
      `NODE_ADDRESS is missing, so browsers could not find this node behind PUBLIC_URL. Set it to ${SETTINGS.nodeAddress.wanted}.`,
    );
  }
}

/** A shell leaves `~` as it is after `--data-dir=`, and in a service's settings. */
export function parsePath(text: string): string {
  return resolve(text.replace(/^~(?=$|[/\\])/, () => homedir()));
}

function parseFolders(text: string): string[] | undefined {
  const paths = text.split(delimiter).filter(Boolean).map(parsePath);
  const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();
  return paths.every(isFolder) ? paths : undefined;
}

function parseNodeAddress(text: string): string | undefined {
  const address = text.replace(/^(http|ws)s?:\/\//i, "").replace(/\/+$/, "");
  return /^[^/]/.test(address) && !/[\s?#@]|\/\//.test(address) && URL.canParse(`ws://${address}`)
    ? address
    : undefined;
}

function parsePublicUrl(text: string): string | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !["http:", "https:"].includes(url.protocol) || url.search || url.hash)
    return undefined;
  return url.origin + url.pathname.replace(/\/*$/, "/");
}

function parseSshServer(text: string): SshServer | undefined {
  const [, user, name, ipv6, digits] = SSH_URL.exec(text) ?? [];
  const host = name ?? ipv6;
  const port = digits ? Number(digits) : undefined;
  return host && (port ?? 0) <= 65_535 ? { user, host, port } : undefined;
}

function parseSwitch(text: string): boolean | undefined {
  if (/^(1|true|on|yes)$/i.test(text)) return true;
  return /^(0|false|off|no)$/i.test(text) ? false : undefined;
}
