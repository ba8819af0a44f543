/** A quick tunnel of Cloudflare's, which needs no account. */
import { isIP } from "node:net";
import { devNull } from "node:os";
import type { FindAddress } from "../../server/http/outsiders.ts";
import type { Miss } from "./check.ts";
import type { Call } from "./program.ts";
import { NO_REASON, type Signs, type Trouble, type Tunnel } from "./tunnel.ts";

/**
 * A name enters DNS some seconds after its tunnel has connected. A router that is asked before that
 * remembers for half an hour that there is no such name, and tells every phone in the house so.
 */
const DNS_MS = 10_000;

/** Other lines name other addresses. This one stands alone in a box. */
const BOXED_ADDRESS = /\| +(https?:\/\/\S+) +\|/;
const CONNECTED = /Registered tunnel connection|Connection \S+ registered/;
const DISCONNECTED =
  /Unregistered tunnel|Lost connection|Connection terminated|Retrying connection/;
const CHATTER = /^\S+ (DBG|INF|WRN) |Configuration file .* was empty|^\s*$/;
/** Its other variables would make another kind of tunnel, or silence it. */
const FOREIGN_VARIABLE = /^TUNNEL_(?!TRANSPORT_PROTOCOL$|EDGE_IP_VERSION$)/i;

export function howToGetCloudflared(platform: NodeJS.Platform): string {
  if (platform === "darwin") return 'Run "brew install cloudflared"';
  if (platform === "win32") {
    return 'Run "winget install --id Cloudflare.cloudflared", open a new terminal';
  }
  return "Install its package from https://github.com/cloudflare/cloudflared/releases/latest";
}

/** Cloudflare writes this header itself, whereas it only adds to a guest's own X-Forwarded-For. */
const findAddress: FindAddress = ({ "cf-connecting-ip": address }) =>
  typeof address === "string" && isIP(address) ? address : undefined;

export class Cloudflared implements Tunnel {
  readonly call: Call;
  readonly howToInstall = howToGetCloudflared(process.platform);
  /** It reconnects by itself and keeps its address, which a restart would change. */
  readonly patienceMs = 90_000;
  private readonly signs: Signs;
  private url: string | undefined;
  private complaint = NO_REASON;
  private isRationed = false;

  constructor(port: number, signs: Signs) {
    this.signs = signs;
    const args = [
      ["tunnel"],
      // The rules in a named tunnel's config.yml would answer every guest with 404.
      ["--config", devNull],
      ["--no-autoupdate"],
      // It would wait 30 seconds for open sockets.
      ["--grace-period", "1s"],
      // Node.js closes an idle connection after five, perhaps just as a request is sent on it.
      ["--proxy-keepalive-timeout", "4s"],
      ["--url", `http://127.0.0.1:${port}`],
    ].flat();
    const variables = Object.entries(process.env).filter(([name]) => !FOREIGN_VARIABLE.test(name));
    this.call = { program: "cloudflared", args, env: Object.fromEntries(variables) };
  }

  read(line: string): void {
    const boxed = BOXED_ADDRESS.exec(line)?.[1];
    if (boxed && URL.canParse(boxed)) this.url ??= new URL("/", boxed).href;
    if (this.url && CONNECTED.test(line)) {
      this.complaint = NO_REASON;
      this.signs.onAddress(this.url, isIP(new URL(this.url).hostname) ? 0 : DNS_MS);
    }
    if (CONNECTED.test(line) || DISCONNECTED.test(line)) this.signs.onChange();
    if (!this.url && line.includes("429 Too Many Requests")) this.isRationed = true;
    if (!CHATTER.test(line)) this.complaint = line.replace(/^\S+ (ERR|FTL) /, "").slice(0, 200);
  }

  identify(): Promise<FindAddress> {
    return Promise.resolve(findAddress);
  }

  explainEnd(): Trouble {
    if (!this.isRationed) return { message: `cloudflared has no tunnel (${this.complaint}).` };
    return {
      message:
        "Cloudflare gives this network no more tunnels for now. Wait, or use --share ssh://user@host.",
      isRefusal: true,
    };
  }

  adviseOn({ detail }: Miss): string {
    return detail === "ENOTFOUND"
      ? "If this goes on, see whether this network's DNS blocks trycloudflare.com."
      : "If this goes on, try another network, or --share ssh://user@host.";
  }
}
