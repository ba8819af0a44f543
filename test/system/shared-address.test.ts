import assert from "node:assert/strict";
import { useBrowser } from "../support/browser.ts";
import { scan } from "../support/camera.ts";
import { PoorNetwork } from "../support/proxy.ts";
import { letIn, openEmptyParty, openPhone, openTv } from "./full-house.ts";
import { ORDINARY_NAMES, WIDEST_CODE } from "./full-house.ts";

const INVITATION = `p/${WIDEST_CODE}`;

describe("A shared party's address, in Chromium", () => {
  const browsers = useBrowser();
  const { server } = browsers;
  const tunnels: PoorNetwork[] = [];
  afterEach(() => tunnels.splice(0).forEach((tunnel) => tunnel.stop()));

  async function openTunnel(): Promise<PoorNetwork> {
    const tunnel = await new PoorNetwork().start(server.url);
    tunnels.push(tunnel);
    server.showTunnel({ status: "up", url: tunnel.url });
    return tunnel;
  }

  it("is followed by a full lobby and a TV, and a guest who is cut off gets back in", async () => {
    await openEmptyParty(server);
    const host = await browsers.open("small", INVITATION, {
      deviceScaleFactor: 2,
      reducedMotion: "reduce",
    });
    await host.join("Ingrid");
    await letIn(server, ORDINARY_NAMES.slice(0, 4));
    const tv = await openTv(browsers);

    async function bothShow(url: string, news: RegExp): Promise<void> {
      for (const { page } of [host, tv]) {
        const invitation = page.locator(".invite.brief, .tv-invitation");
        await invitation.locator("strong", { hasText: news }).waitFor({ state: "attached" });
        assert.equal(await scan(invitation.locator(".qr-code")), url + INVITATION);
      }
    }

    await host.page.locator(".invite.brief").getByText("--share").waitFor();
    server.showTunnel({ status: "starting" });
    await bothShow(server.url, /is starting/);
    assert.equal(await host.page.getByText("--share").count(), 0);

    const first = await openTunnel();
    await bothShow(first.url, /^$/);
    const guest = await (await openPhone(browsers, first.url + INVITATION)).join("Omar");

    first.stop();
    server.showTunnel({ status: "down" });
    await bothShow(server.url, /has dropped, and is being restarted/);
    await guest.sees("ask the host for a new link");

    const second = await openTunnel();
    await bothShow(second.url, /The link is new/);
    await guest.page.goto(second.url + INVITATION);
    await guest.fill({ "Your name": "Omar", "Your age": "30" });
    await guest.press("Join");
    await guest.press("Ask for that seat");
    await host.press("Approve");
    await guest.sees("You, 30");
  });
});
