import assert from "node:assert/strict";
import type { MatchRecord } from "../../shared/match/record.ts";
import type { Membership } from "../../shared/wire/protocol.ts";
import { useBrowser } from "../support/browser.ts";
import { scan } from "../support/camera.ts";
import { useCluster } from "../support/cluster.ts";
import { matchIdOn } from "../support/flying.ts";
import { useNginx } from "../support/nginx.ts";
import { until } from "../support/until.ts";
import { FAILOVER_MS } from "./rejoining.ts";

const ADA = { name: "Ada", age: 30 };
/** How long a page waits for the API. */
const PAGE_PATIENCE_MS = 10_000;

describe("Behind nginx, with TLS, under /games/", () => {
  const cluster = useCluster();
  const nginx = useNginx();

  async function startSite(variables = {}) {
    const nodes = await cluster.addTwoNodes((number) => ({
      PUBLIC_URL: nginx.url,
      NODE_ADDRESS: `${nginx.url}node${number}`,
      TRUST_PROXY: "on",
      ...variables,
    }));
    await nginx.start(nodes.map(({ port }) => port));
    return nodes;
  }

  it("leads to the pages, keeps the metrics in, and believes no visitor's address", async () => {
    await startSite({ PARTIES_PER_MINUTE: "2" });
    const plain = await fetch(nginx.plainUrl, { redirect: "manual" });
    assert.match(plain.headers.get("location") ?? "", /^https:.*\/games\/$/);
    assert.match((await nginx.call("/games")).location ?? "", /\/games\/$/);
    assert.equal((await nginx.call("/games/node2/healthz")).status, 200);

    const paths = ["metrics", "METRICS/", "%6detrics", "/metrics", "node1/metrics", "p/../metrics"];
    for (const path of paths) assert.equal((await nginx.call(`/games/${path}`)).status, 404, path);

    const statuses = [];
    for (const claimed of ["192.0.2.1", "192.0.2.2", "192.0.2.3"]) {
      const headers = { "x-forwarded-for": claimed };
      statuses.push((await nginx.call("/games/api/parties", ADA, headers)).status);
    }
    assert.deepEqual(statuses, [200, 200, 429]);
  });

  it("gets past a frozen node before a page gives up, and past nodes that restart in turn", async () => {
    const nodes = await startSite();
    const { token } = JSON.parse((await nginx.call("/games/api/parties", ADA)).text) as Membership;
    // Twice, since the nodes take turns.
    const connect = async () => {
      const calls = [1, 2].map(() => nginx.call("/games/api/connections", { token }));
      return (await Promise.all(calls)).map(({ status }) => status);
    };

    nodes[0].freeze();
    const start = performance.now();
    assert.deepEqual(await connect(), [200, 200]);
    assert.ok(performance.now() - start < PAGE_PATIENCE_MS);

    await nodes[0].end("SIGKILL");
    await nodes[0].launch();
    await nodes[1].end("SIGTERM");
    assert.deepEqual(await connect(), [200, 200]);
  });

  describe("in Chromium", () => {
    const browsers = useBrowser();

    async function open(url: string) {
      const screen = await browsers.open("small", "about:blank", { ignoreHTTPSErrors: true });
      const sockets: string[] = [];
      screen.page.on("websocket", (socket) => sockets.push(socket.url()));
      await screen.page.goto(url);
      return Object.assign(screen, { sockets });
    }

    it("plays a match on two nodes while the one that runs it is killed", async () => {
      const nodes = await startSite();
      const ada = await (await open(nginx.url)).createParty("Ada");
      const invitation = `${nginx.url}p/${ada.code}`;
      assert.equal(ada.page.url(), invitation);
      assert.equal(await scan(ada.page.getByRole("img", { name: /QR/ })), invitation);
      const bo = await (await open(invitation)).join("Bo");
      await Promise.all([ada.skipAnimations(), bo.skipAnimations()]);
      await ada.unfold("Options");
      await ada.fill({ Fuel: "8" });
      await ada.page.keyboard.press("Enter");
      await ada.press("Start game");
      await ada.press("Roll dice");
      await bo.sees("Your turn!");
      const firstRoll = await bo.find("log", "Game log").innerText();
      const matchId = await matchIdOn(bo);

      const ownerOf = () => {
        const socket = bo.sockets.findLast((url) => url.includes(matchId)) ?? "";
        assert.ok(socket.startsWith(`${nginx.url.replace("https:", "wss:")}node`), socket);
        return nodes[Number(/\/node(\d)\//.exec(socket)?.[1]) - 1]!;
      };
      const doomed = ownerOf();
      const start = performance.now();
      await doomed.end("SIGKILL");
      await until(() => ownerOf() !== doomed);
      await bo.page.getByText("Reconnecting…").waitFor({ state: "hidden" });
      assert.equal(await bo.find("log", "Game log").innerText(), firstRoll);
      await bo.press("Roll dice");
      await ada.sees(/Bo rolls/, "log", "Game log");
      const ms = performance.now() - start;
      console.log(`      next roll after ${(ms / 1000).toFixed(1)} s`);
      assert.ok(ms < FAILOVER_MS);

      await Promise.all([ada.playOn("Roll dice"), bo.playOn("Roll dice")]);
      await bo.sees("Fairness check passed");
      const { text } = await nginx.call(`/games/api/matches/${matchId}`);
      assert.equal((JSON.parse(text) as MatchRecord).status, "finished");
      const link = await bo.find("link", "Watch link").evaluate((it: HTMLAnchorElement) => it.href);
      assert.equal(link, `${nginx.url}watch/${matchId}`);
      await (await open(link)).sees("Fairness check passed");
    });

    it("serves one server on SQLite, with the file cut down as it says", async () => {
      const alone = { DATABASE_URL: "", REDIS_URL: "", PUBLIC_URL: nginx.url, TRUST_PROXY: "on" };
      await nginx.start([(await cluster.addNode(alone)).port]);
      const ada = await (await open(nginx.url)).createParty("Ada");
      await ada.press("Add bot");
      await ada.sees(/Bot/, "list", "Players");
      assert.ok(ada.sockets[0]?.startsWith(nginx.url.replace("https:", "wss:")));
      assert.equal((await nginx.call("/games/metrics")).status, 404);
    });
  });
});
