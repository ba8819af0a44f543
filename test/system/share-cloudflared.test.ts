import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { renderUnicodeCompact } from "uqr";
import { temporaryFolder } from "../support/folders.ts";
import {
  ADA,
  assertToldApart,
  Caller,
  friendsUrl,
  useCommands,
  warning,
} from "../support/tunnels/callers.ts";
import { Cloudflare } from "../support/tunnels/cloudflare.ts";
import { until } from "../support/until.ts";

describe("Sharing through a stand-in for cloudflared", () => {
  const serve = useCommands();
  let cloudflare: Cloudflare;
  beforeEach(() => void (cloudflare = new Cloudflare()));

  async function share(variables = {}) {
    const server = await serve({ ...cloudflare.variables, ...variables }, ["--share"]);
    const host = new Caller(server.url);
    const party = await host.createParty();
    const address = async () => (await host.admit(party)).address;
    return { server, host, code: party.code, address };
  }

  const outsider = (url: string, from = "127.0.0.2") =>
    new Caller(url, from, cloudflare.variables.NODE_EXTRA_CA_CERTS);

  it("gives out the tunnel's address, whatever cloudflared is set up for, and ends with Ctrl-C", async () => {
    const HOME = temporaryFolder();
    mkdirSync(join(HOME, ".cloudflared"));
    writeFileSync(join(HOME, ".cloudflared/config.yml"), "ingress:\n- service: http_status:404");
    const { server, code, address } = await share({ HOME, TUNNEL_LOGLEVEL: "error" });
    const url = await friendsUrl(server);
    assert.match(url, /^https:\/\/127\.0\.0\.1:\d+\/$/);
    assert.deepEqual(await address(), { url, reach: "anywhere", tunnel: "up" });
    assert.equal((await outsider(url).join(code, "Bo")).address.url, url);
    assert.equal((await outsider(url).call("api/parties", ADA)).status, 403);
    assert.equal((await outsider(url).call("metrics")).status, 404);

    const { exitCode, stdout, stderr } = await server.stop("SIGINT");
    assert.ok(stdout.includes(renderUnicodeCompact(url, { border: 2 })));
    assert.deepEqual([exitCode, stderr, cloudflare.isRunning], [0, "", false]);
  });

  it("tells guests apart by Cloudflare's word alone, and believes no header on the LAN", async () => {
    const { server, code } = await share({ HOST: "127.0.0.5", WRONG_CODES_PER_MINUTE: "2" });
    const url = await friendsUrl(server);
    await assertToldApart(code, outsider(url), outsider(url, "127.0.0.3"));
    await assertToldApart(code, new Caller(server.url, "127.0.0.4"), outsider(url, "127.0.0.3"));
  });

  it("restarts one that ends, at a new address, and ends it when the server is killed", async () => {
    const { server, code, address } = await share();
    const first = await friendsUrl(server);
    cloudflare.setMood("offline");
    cloudflare.signalLatest("SIGKILL");
    await warning(
      server,
      /^cloudflared has no tunnel \(failed to request quick Tunnel.*trying\.$/m,
    );
    const meanwhile = `http://127.0.0.1:${server.port}/`;
    assert.deepEqual(await address(), { url: meanwhile, reach: "device", tunnel: "down" });

    cloudflare.setMood("well");
    const url = await friendsUrl(server, 1);
    assert.notEqual(url, first);
    assert.deepEqual(await address(), { url, reach: "anywhere", tunnel: "moved" });
    await outsider(url).join(code, "Bo");

    assert.ok(cloudflare.isRunning);
    await server.stop("SIGKILL");
    await until(() => !cloudflare.isRunning);
  });

  it("keeps the address of one that is full, or has lost its connection for a while", async () => {
    const { server, address } = await share();
    const url = await friendsUrl(server);
    cloudflare.turn("full");
    await warning(server, /^The tunnel is full/);
    assert.equal((await address()).tunnel, "up");

    cloudflare.turn("lost");
    await warning(server, /^No socket gets through .* \(HTTP 530\)/m);
    assert.equal((await address()).tunnel, "down");

    cloudflare.turn("well");
    await until(() => server.printed.stdout.includes("back, at the same address"));
    assert.deepEqual(await address(), { url, reach: "anywhere", tunnel: "up" });
    assert.equal(cloudflare.pids.length, 1);
  });

  it("says so when Cloudflare hands out no more tunnels", async () => {
    cloudflare.setMood("rationed");
    const { server } = await share();
    await warning(server, /^Cloudflare gives this network no more tunnels.*--share ssh:/);
    assert.doesNotMatch(server.printed.stdout, /For your friends/);
  });

  it("says in one line how to get it, and serves meanwhile", async () => {
    const { server, host, code, address } = await share({ PATH: temporaryFolder() });
    await warning(server, /^Sharing needs cloudflared\. .*[Ii]nstall.*\n$/);
    assert.equal((await address()).tunnel, "missing");
    await host.join(code, "Bo");
    assert.equal((await server.stop()).exitCode, 0);
  });
});
