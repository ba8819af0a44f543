/** A port on the host's own server, forwarded by OpenSSH with the host's own config and keys. */
import { isIP, isIPv6 } from "node:net";
import type { FindAddress } from "../../server/http/outsiders.ts";
import type { Settings, SshServer } from "../../server/settings.ts";
import type { Miss } from "./check.ts";
import { Originators } from "./originators.ts";
import type { Call } from "./program.ts";
import { NO_REASON, type Signs, type Trouble, type Tunnel } from "./tunnel.ts";

const OPTIONS = [
  "BatchMode=yes",
  "ExitOnForwardFailure=yes",
  "ClearAllForwardings=no",
  "ConnectTimeout=15",
  "ServerAliveInterval=10",
  "ServerAliveCountMax=3",
  // A shared connection would keep the forwarding, and its log, in another process.
  "ControlPath=none",
  // Only at this level does it say where each connection comes from.
  "LogLevel=DEBUG1",
];

/** This is the name after the config's `HostName`. */
const REAL_HOST = /^debug1: Authenticating to (\S+):\d+ as /;
const FORWARDED =
  /^debug1: remote forward success for: listen \S*?(\d+), connect 127\.0\.0\.1:(\d+)$/;
const ALLOCATED = /^Allocated port (\d+) for remote forward to 127\.0\.0\.1:(\d+)$/;
const ORIGINATOR =
  /^debug1: client_request_forwarded_tcpip: listen \S* port (\d+), originator (\S+) /;
/** Follows an originator's line, unless ssh has failed to connect. */
const PASSED_ON = "debug1: confirm forwarded-tcpip";
const CHATTER = /^(debug\d|OpenSSH_|Authenticated to|Allocated|Transferred|Bytes per)|^\s*$/;

const SAME_MACHINE = new Set(["127.0.0.1", "::1"]);

type SshSettings = Pick<Settings, "publicUrl" | "sharePort">;

export class Ssh implements Tunnel {
  readonly call: Call;
  readonly howToInstall =
    process.platform === "win32"
      ? 'Add "OpenSSH Client" under Optional features in Settings'
      : "Install the package openssh-client";
  /** A restart keeps the address, and takes up any change in the far end's settings. */
  readonly patienceMs = 10_000;
  private readonly server: SshServer;
  private readonly publicUrl: string | undefined;
  /** Whether guests come through a proxy on the far end. */
  private readonly isProxied: boolean;
  private readonly localPort: number;
  private readonly signs: Signs;
  private readonly originators = new Originators();
  private realHost: string;
  private remotePort: number;
  private originator: string | undefined;
  private complaint = NO_REASON;

  constructor(
    server: SshServer,
    { publicUrl, sharePort }: SshSettings,
    port: number,
    signs: Signs,
  ) {
    this.server = server;
    this.publicUrl = publicUrl;
    this.isProxied = publicUrl !== undefined && !leadsStraightTo(sharePort, new URL(publicUrl));
    this.localPort = port;
    this.signs = signs;
    this.realHost = server.host;
    this.remotePort = sharePort;
    const args = [
      ["-N", "-T"],
      OPTIONS.flatMap((option) => ["-o", option]),
      ["-R", `${this.isProxied ? "localhost" : "*"}:${sharePort}:127.0.0.1:${port}`],
      server.port ? ["-p", String(server.port)] : [],
      server.user ? ["-l", server.user] : [],
      ["--", server.host],
    ].flat();
    // BatchMode does not reach the ssh that a ProxyJump starts.
    this.call = { program: "ssh", args, env: { ...process.env, SSH_ASKPASS_REQUIRE: "never" } };
  }

  read(line: string): void {
    this.realHost = REAL_HOST.exec(line)?.[1] ?? this.realHost;

    // The host's config may forward other ports too.
    const [, opened, target] = FORWARDED.exec(line) ?? ALLOCATED.exec(line) ?? [];
    if (Number(target) === this.localPort && Number(opened) > 0) this.noteOpen(Number(opened));

    const [, port, originator] = ORIGINATOR.exec(line) ?? [];
    if (port) this.originator = Number(port) === this.remotePort ? originator : undefined;
    if (line === PASSED_ON && this.originator) this.originators.add(this.originator);

    if (!CHATTER.test(line)) this.complaint = line.trim().slice(0, 200);
  }

  async identify(): Promise<FindAddress | undefined> {
    const originator = await this.originators.next();
    if (!originator) return undefined;
    return this.isProxied && SAME_MACHINE.has(originator) ? lastForwarded : () => originator;
  }

  explainEnd(): Trouble {
    const { complaint, remotePort } = this;
    const { host, user, port } = this.server;
    const login = `"ssh ${port ? `-p ${port} ` : ""}${user ? `${user}@` : ""}${host}"`;
    if (complaint.includes("Host key verification failed")) {
      const message = `ssh does not trust the key of ${host}. Run ${login} once, and start Game Night again.`;
      return { message, isRefusal: true };
    }
    if (/Permission denied \(|Too many authentication failures/.test(complaint)) {
      const message = `${host} did not let ssh in. Make ${login} work with no password, with ssh-copy-id or ssh-add, and start Game Night again.`;
      return { message, isRefusal: true };
    }
    if (complaint.includes(`forwarding failed for listen port ${remotePort}`)) {
      const message = `${host} would not open port ${remotePort}. Set SHARE_PORT to a free one above 1023, and see that its sshd_config has "AllowTcpForwarding yes".`;
      return { message };
    }
    return { message: `ssh has no tunnel to ${host} (${complaint}).` };
  }

  adviseOn({ kind }: Miss): string {
    const { realHost: host, remotePort: port } = this;
    if (!this.isProxied) {
      return `On ${host}, set "GatewayPorts clientspecified" in sshd_config, reload sshd, and open port ${port} in the firewall.`;
    }
    return kind === "nameless"
      ? `Have the proxy on ${host} set X-Forwarded-For.`
      : `Have the proxy on ${host} pass PUBLIC_URL to 127.0.0.1:${port}, WebSockets too.`;
  }

  private noteOpen(port: number): void {
    this.remotePort = port;
    this.complaint = NO_REASON;
    const host = isIPv6(this.realHost) ? `[${this.realHost}]` : this.realHost;
    this.signs.onAddress(this.publicUrl ?? `http://${host}:${port}/`, 0);
  }
}

/** Such an address is only another name for the far end. */
function leadsStraightTo(port: number, url: URL): boolean {
  return url.protocol === "http:" && Number(url.port || 80) === port;
}

/** The proxy wrote the last entry. Any before it are the guest's own. */
const lastForwarded: FindAddress = (headers) => {
  const address = String(headers["x-forwarded-for"]).split(",").at(-1)?.trim() ?? "";
  return isIP(address) ? address : undefined;
};
