/** What browsers have stored, spelt out here so that no change to the pages can lock anybody out. */
import { useBrowser } from "../support/browser.ts";
import { createParty } from "../support/guests.ts";
import { showOnTv } from "../support/tv.ts";

describe("What a browser remembers from an earlier evening", () => {
  const browsers = useBrowser();

  async function openWith(area: "localStorage" | "sessionStorage", key: string, value: unknown) {
    const screen = await browsers.open("small");
    const note = { area, key, json: JSON.stringify(value) };
    await screen.page.evaluate((it) => globalThis[it.area].setItem(it.key, it.json), note);
    return screen;
  }

  it("offers its membership in a new tab, and puts a tab that held it straight back", async () => {
    const { partyId, code, token } = (await createParty(browsers.server, "Ada")).membership;
    const memberships = [{ partyId, code, name: "Ada", token }];

    const fresh = await openWith("localStorage", "game-night:seats", memberships);
    await fresh.page.goto(`p/${code}`);
    await fresh.enter("Continue as Ada");
    const reloaded = await openWith("sessionStorage", "game-night:held", memberships);
    await reloaded.page.goto(`p/${code}`);
    await reloaded.sees(/Ada Host You/, "list", "Players");
  });

  it("brings a TV back to its party", async () => {
    const { membership } = await createParty(browsers.server, "Ada");
    const { partyId, code, token } = (await showOnTv(browsers.server, membership.code)).pass;
    const tv = await openWith("localStorage", "game-night:screen", { partyId, code, token });
    await tv.page.goto("tv");
    await tv.sees("Ada");
  });
});
