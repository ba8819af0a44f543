// Stands in for cloudflared and Cloudflare's edge together, on loopback. Its lines, flags and headers
// follow cloudflared's source and Cloudflare's docs, except that its address is 127.0.0.1.
// It runs in the folder that STAND_IN names, and behaves as the file `mood` there says.
import { existsSync, readFileSync } from "node:fs";
import { Agent, request as forward, type IncomingMessage } from "node:http";
import { createServer } from "node:https";
import { connect, type AddressInfo } from "node:net";
import { homedir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";

process.chdir(process.env.STAND_IN!);
const text = { type: "string" } as const;
const { values: flags } = parseArgs({
  allowPositionals: true,
  options: {
    url: text,
    config: { ...text, default: join(homedir(), ".cloudflared/config.yml") },
    "grace-period": { ...text, default: "30s" },
    "proxy-keepalive-timeout": text,
    "no-autoupdate": { type: "boolean" },
  },
});
const { hostname: host, port } = new URL(flags.url!);
const origin = { host, port: Number(port) };
const mood = () => readFileSync("mood", "utf8");

function log(level: string, message: string): void {
  if (level === "INF" && process.env.TUNNEL_LOGLEVEL === "error") return;
  console.error(`${new Date().toISOString().slice(0, 19)}Z ${level} ${message}`);
}

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

const config = existsSync(flags.config) ? readFileSync(flags.config, "utf8") : undefined;
if (config === "") log("ERR", `Configuration file ${flags.config} was empty`);
log("INF", "Tunnels are subject to terms (https://www.cloudflare.com/website-terms/)");
log("INF", "Requesting new quick Tunnel on trycloudflare.com...");
if (mood() === "offline") {
  fail(
    'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": dial tcp: lookup api.trycloudflare.com: no such host',
  );
}
if (mood() === "rationed") {
  log("ERR", "Error unmarshaling QuickTunnel response: error code: 1015");
  console.error(` error="invalid character 'e'" status_code="429 Too Many Requests"`);
  fail("failed to unmarshal quick Tunnel: invalid character 'e' looking for beginning of value");
}

/** The status with which the edge answers by itself, if it does. */
function ownAnswer(): number | undefined {
  return config?.includes("ingress") ? 404 : { lost: 530, full: 429 }[mood()];
}

function headersFor({ headers, socket: { remoteAddress } }: IncomingMessage) {
  return {
    ...headers,
    "cf-connecting-ip": remoteAddress,
    "x-forwarded-for": [headers["x-forwarded-for"], remoteAddress].filter(Boolean).join(","),
    "x-forwarded-proto": "https",
  };
}

// One connection to the origin carries the requests of many guests.
const agent = new Agent({ keepAlive: true });
const edge = createServer({ key: readFileSync("key.pem"), cert: readFileSync("cert.pem") });
edge.on("request", (request, response) => {
  const status = ownAnswer();
  if (status) return void response.writeHead(status).end();
  const { method, url: path } = request;
  const headers = { ...headersFor(request), connection: "keep-alive" };
  request
    .pipe(forward({ ...origin, agent, method, path, headers }))
    .on("response", (reply) => reply.pipe(response.writeHead(reply.statusCode!, reply.headers)))
    .on("error", () => response.writeHead(502).end());
});
edge.on("upgrade", (request, guest) => {
  guest.on("error", () => undefined);
  if (ownAnswer()) return void guest.end(`HTTP/1.1 ${ownAnswer()} \r\nContent-Length: 0\r\n\r\n`);
  const lines = Object.entries(headersFor(request)).map((pair) => pair.join(": "));
  const onward = connect(origin).on("error", () => guest.destroy());
  onward.write([`GET ${request.url} HTTP/1.1`, ...lines, "", ""].join("\r\n"));
  guest.pipe(onward).pipe(guest);
});

function logConnection(): void {
  if (mood() === "lost") log("INF", "Retrying connection in up to 2s connIndex=0 event=0");
  else log("INF", "Registered tunnel connection connIndex=0 event=0 location=arn04 protocol=quic");
}

edge.listen(0, "127.0.0.1", () => {
  const box = [
    "Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):",
    `https://127.0.0.1:${(edge.address() as AddressInfo).port}`,
  ] as const;
  const border = `+${"-".repeat(box[0].length + 4)}+`;
  const rows = box.map((line) => `|  ${line.padEnd(box[0].length)}  |`);
  for (const line of [border, ...rows, border]) log("INF", line);
  log("INF", `Settings: map[ha-connections:1 protocol:quic url:${flags.url}]`);
  logConnection();
});

process.on("SIGUSR2", logConnection);
process.on("SIGTERM", () => {
  log("INF", "Initiating graceful shutdown due to signal terminated ...");
  setTimeout(() => process.exit(), Number.parseInt(flags["grace-period"], 10) * 1000);
});
