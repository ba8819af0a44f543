/** A real nginx on loopback, which runs deploy/nginx.conf with other ports, names and paths. */
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { request } from "node:https";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { Daemon, findProgram, freePort } from "./daemon.ts";

const SITE = new URL("../../deploy/nginx.conf", import.meta.url);
const CLUSTER_PARTS = /^ *# Cluster:[^]*?# End of cluster/gm;
const NAME = "localhost";

const TEMPORARY_PATHS = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
/** In place of the system's own nginx.conf. */
const MAIN = `
  daemon off;
  pid nginx.pid;
  error_log stderr notice;
  events {}
  http {
    access_log off;
    ${TEMPORARY_PATHS.map((name) => `${name}_temp_path ${name};`).join("\n")}
    include site.conf;
  }`;

/** Each test of the enclosing `describe` starts it for itself. */
export function useNginx(): Nginx {
  const nginx = new Nginx();
  before(() => nginx.install());
  afterEach(() => nginx.stop());
  after(() => nginx.remove());
  return nginx;
}

export class Nginx {
  private daemon: Daemon | undefined;
  private ports = { plain: 0, secure: 0 };

  /** The site's `PUBLIC_URL`. */
  get url(): string {
    return `https://${NAME}:${this.ports.secure}/games/`;
  }

  get plainUrl(): string {
    return `http://127.0.0.1:${this.ports.plain}/games/`;
  }

  get certificate(): string {
    return join(this.folder, "fullchain.pem");
  }

  private get folder(): string {
    return this.daemon?.folder ?? assert.fail("nginx has not been installed");
  }

  async install(): Promise<void> {
    this.daemon = new Daemon("SIGTERM");
    this.ports = { plain: await freePort(), secure: await freePort() };
    const call = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1
      -subj /CN=${NAME} -addext subjectAltName=DNS:${NAME} -keyout privkey.pem -out fullchain.pem`;
    await this.daemon.run(findProgram("openssl", "openssl"), call.split(/\s+/));
  }

  /** Given one port, it cuts the file down to one server as its first lines say. */
  async start([first, second]: number[]): Promise<void> {
    const { folder, ports } = this;
    const whole = readFileSync(SITE, "utf8");
    const site = (second ? whole : whole.replaceAll(CLUSTER_PARTS, ""))
      .replaceAll(/127\.0\.0\.1:2567\b/g, `127.0.0.1:${first}`)
      .replaceAll(/127\.0\.0\.1:2568\b/g, `127.0.0.1:${second}`)
      .replace("listen 80", `listen 127.0.0.1:${ports.plain}`)
      .replace("listen 443", `listen 127.0.0.1:${ports.secure}`)
      // Not every machine has IPv6.
      .replaceAll("listen [::]:", `listen unix:${folder}/`)
      .replaceAll("/etc/letsencrypt/live/games.example.com", folder)
      .replaceAll("games.example.com", NAME);
    writeFileSync(join(folder, "site.conf"), site);
    writeFileSync(join(folder, "nginx.conf"), MAIN);
    const args = ["-p", folder, "-c", "nginx.conf", "-e", "stderr"];
    const program = findProgram("nginx", "nginx", ["/usr/sbin"]);
    await this.daemon?.start(program, args, /start worker process \d/);
  }

  async stop(): Promise<void> {
    await this.daemon?.stop();
  }

  async remove(): Promise<void> {
    await this.daemon?.remove();
  }

  /** A GET, or with a body a POST, that trusts only this certificate. The path is sent as it is. */
  async call(path: string, body?: object, headers = {}) {
    const outgoing = request({
      host: "127.0.0.1",
      port: this.ports.secure,
      servername: NAME,
      ca: readFileSync(this.certificate),
      agent: false,
      path,
      method: body ? "POST" : "GET",
      headers: { host: NAME, "content-type": "application/json", ...headers },
    }).end(body && JSON.stringify(body));
    const [response] = (await once(outgoing, "response")) as [IncomingMessage];
    const { statusCode: status, headers: received } = response;
    return { status, location: received.location, text: await text(response) };
  }
}
