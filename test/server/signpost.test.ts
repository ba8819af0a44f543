import assert from "node:assert/strict";
import { mock } from "node:test";
import { NEWS_MS, Signpost } from "../../server/signpost.ts";
import type { PartyView } from "../../shared/party/schema.ts";
import type { Admission, Membership } from "../../shared/wire/protocol.ts";
import { useServer } from "../support/server.ts";
import { Tab } from "../support/tabs.ts";
import { showOnTv } from "../support/tv.ts";

const FIRST = "https://first.example/";
const SECOND = "https://second.example/";

async function addressesTold(tab: Tab<unknown>): Promise<unknown[]> {
  await tab.catchUp();
  return tab.messages.filter(({ type }) => type === "address").map(({ body }) => body);
}

describe("The address of a server that has a tunnel", () => {
  describe("by itself", () => {
    const lan = "http://192.168.1.7:2567/";
    const local = "http://localhost:2567/";
    afterEach(() => mock.timers.reset());

    it("is the tunnel's while that is up, whoever asks", () => {
      const signpost = new Signpost(() => ({ lan, local, configured: "https://set.example/" }));
      signpost.showTunnel({ status: "up", url: "https://first.example" });
      for (const requested of [local, lan, SECOND]) {
        const address = { url: FIRST, reach: "anywhere", tunnel: "up" };
        assert.deepEqual(signpost.read()(requested), address);
      }
    });

    it("is otherwise the LAN's, even for a page that came through the tunnel", () => {
      const signpost = new Signpost(() => ({ lan, local }));
      for (const status of ["starting", "down", "missing"] as const) {
        signpost.showTunnel({ status });
        for (const requested of [local, lan, FIRST]) {
          const address = { url: lan, reach: "network", tunnel: status };
          assert.deepEqual(signpost.read()(requested), address);
        }
      }
    });

    it("is news only if it has changed, and only for a while", () => {
      mock.timers.enable({ apis: ["setTimeout"] });
      const signpost = new Signpost(() => ({ lan, local }));
      const told: unknown[] = [];
      signpost.follow(() => told.push(signpost.read()(local).tunnel));
      for (const url of [FIRST, FIRST, SECOND]) {
        signpost.showTunnel({ status: "down" });
        signpost.showTunnel({ status: "up", url });
      }
      mock.timers.tick(NEWS_MS);
      assert.deepEqual(told, ["down", "up", "down", "up", "down", "moved", "up"]);
    });
  });

  describe("in a party", () => {
    const server = useServer();

    async function openParty() {
      const { body: membership } = await server.post<Membership>("api/parties", {
        name: "Ada",
        age: 30,
      });
      const request = { token: membership.token };
      const lobby = await new Tab<PartyView>().connect(server, "api/connections", request);
      return { ...membership, lobby };
    }

    it("is sent to a lobby, a TV and a watcher at each change, and not before", async () => {
      const { code, lobby } = await openParty();
      const { tab: tv } = await showOnTv(server, code);
      await lobby.do("add-bot");
      await lobby.do("start");
      const match = `api/matches/${lobby.state.sitting?.id}/connections`;
      const watcher = await new Tab().connect(server, match, {});

      server.showTunnel({ status: "up", url: FIRST });
      server.showTunnel({ status: "down" });
      server.showTunnel({ status: "up", url: SECOND });
      for (const tab of [lobby, tv, watcher]) {
        assert.deepEqual(await addressesTold(tab), [
          { url: FIRST, reach: "anywhere", tunnel: "up" },
          { url: server.url, reach: "device", tunnel: "down" },
          { url: SECOND, reach: "anywhere", tunnel: "moved" },
        ]);
      }
    });

    it("is in an admission, and is sent again on joining", async () => {
      server.showTunnel({ status: "up", url: FIRST });
      const { token, lobby } = await openParty();
      const address = { url: FIRST, reach: "anywhere", tunnel: "up" };
      assert.deepEqual(await addressesTold(lobby), [address]);
      const { body } = await server.post<Admission>("api/connections", { token });
      assert.deepEqual(body.address, address);
    });

    it("is in the calendar file", async () => {
      const { code, lobby } = await openParty();
      await lobby.do("set-date", { startsAt: Date.now() + 86_400_000 });
      server.showTunnel({ status: "up", url: FIRST });
      const file = await fetch(`${server.url}api/parties/${code}/calendar.ics`);
      assert.ok((await file.text()).includes(`${FIRST}p/${code}`));
    });
  });
});
