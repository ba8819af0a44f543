import assert from "node:assert/strict";
import { Cloudflared, howToGetCloudflared } from "../../cli/share/cloudflared.ts";
import { keepOpen, waitAfter } from "../../cli/share/keep-open.ts";
import { Originators } from "../../cli/share/originators.ts";
import type { MakeTunnel } from "../../cli/share/tunnel.ts";
import { parseSettings, type TypedSettings } from "../../server/settings.ts";
import { useServer } from "../support/server.ts";
import { until } from "../support/until.ts";

const shareOf = (share: string) => parseSettings({ share }).share;

describe("SHARE", () => {
  it("is a switch or an ssh server", () => {
    assert.deepEqual(["1", "on", "true", "0", "OFF"].map(shareOf), [
      true,
      true,
      true,
      false,
      false,
    ]);
    assert.deepEqual(["ssh://ada@a.example:2222/", "ssh://mine", "ssh://a.b@[::1]"].map(shareOf), [
      { user: "ada", host: "a.example", port: 2222 },
      { user: undefined, host: "mine", port: undefined },
      { user: "a.b", host: "::1", port: undefined },
    ]);
  });

  it("takes nothing that ssh or a shell would read as more, and repeats no password", () => {
    const hosts = ["", "-oProxyCommand=x", "-v@a", "a@-v", "a b", "a;b", "$(a)", "%2Dv", "a/b"];
    for (const rest of [...hosts, "a:0", "a:65536", "ada:hunter2@a"]) {
      assert.throws(() => shareOf(`ssh://${rest}`), { message: /^SHARE is not valid\. Set/ }, rest);
    }
  });

  it("is refused beside a setting that it cannot work with", () => {
    const publicUrl = "https://a.example";
    const clashes: [TypedSettings, RegExp][] = [
      [{ redisUrl: "redis://a", databaseUrl: "postgres://a" }, /REDIS_URL/],
      [{ trustProxy: "on" }, /Unset TRUST_PROXY/],
      [{ publicUrl }, /^PUBLIC_URL/],
      [{ publicUrl, share: "ssh://a", sharePort: "0" }, /^SHARE_PORT/],
    ];
    for (const [typed, message] of clashes) {
      assert.throws(() => parseSettings({ share: "on", ...typed }), { message });
    }
  });
});

describe("A tunnel", () => {
  const server = useServer();

  it("of Cloudflare's is left alone until it has connected, and its name has had time to spread", () => {
    const given: [string, number][] = [];
    const tunnel = new Cloudflared(1, { onAddress: (...it) => given.push(it), onChange() {} });
    tunnel.read('failed to request quick Tunnel: Post "https://api.tunnels.example/tunnel": EOF');
    tunnel.read("2026-01-01T00:00:00Z INF |  https://four-odd-words.tunnels.example        |");
    assert.equal(given.length, 0);
    tunnel.read("2026-01-01T00:00:01Z INF Registered tunnel connection connIndex=0");
    assert.deepEqual(given, [["https://four-odd-words.tunnels.example/", 10_000]]);
  });

  it("of Cloudflare's is got in each system's own way", () => {
    assert.match(howToGetCloudflared("darwin"), /brew install/);
    assert.match(howToGetCloudflared("win32"), /winget install/);
    assert.match(howToGetCloudflared("linux"), /releases/);
  });

  it("is restarted ever more slowly, and slowest once it has been turned away", () => {
    const waits = [1, 2, 3, 7, 5000].map((failures) => waitAfter(failures, { message: "" }));
    assert.deepEqual(waits, [1000, 2000, 4000, 60_000, 60_000]);
    assert.equal(waitAfter(1, { message: "", isRefusal: true }), 300_000);
  });

  it("is replaced when its program lives on but nothing gets through", async () => {
    const pids: number[] = [];
    const script = "console.error(process.pid); setTimeout(() => {}, 60_000)";
    const makeTunnel: MakeTunnel = (port, signs) => ({
      call: { program: process.execPath, args: ["-e", script], env: {} },
      howToInstall: "",
      patienceMs: 0,
      read(pid) {
        pids.push(Number(pid));
        signs.onAddress(`http://127.0.0.1:${port}/`, 0);
      },
      identify: () => Promise.resolve(undefined),
      explainEnd: () => ({ message: "ended" }),
      adviseOn: ({ kind }) => kind,
    });
    const told: unknown[] = [];
    const tell = (news?: unknown) => void told.push(news);
    const reports = { onUp: tell, onDown: tell, onFull: tell, onMissing: tell };
    const stop = keepOpen(makeTunnel, server.gate, reports);
    await until(() => pids.length === 2).finally(stop);
    assert.match(JSON.stringify(told), /^\[\{"message":"No socket [^"]* unreachable"\}\]$/);
    for (const pid of pids) assert.throws(() => process.kill(pid, 0), { code: "ESRCH" });
  });

  it("of ssh's pairs addresses and connections in order, and drops one that is left over", async () => {
    const originators = new Originators(1);
    const early = originators.next();
    for (const address of ["a", "b"]) originators.add(address);
    const all = [early, originators.next(), originators.next()];
    assert.deepEqual(await Promise.all(all), ["a", "b", undefined]);
    originators.add("c");
    assert.equal(await originators.next(), "c");
  });
});
