import assert from "node:assert/strict";
import { itemAt, range } from "../../shared/lists.ts";
import { useBrowser } from "../support/browser.ts";
import { Fitting } from "../support/fitting.ts";
import { playOut, startRace } from "../support/guests.ts";
import { PICTIONARY } from "../support/party.ts";
import { letIn, openEmptyParty, openPhone, openTv, widestName } from "./full-house.ts";

describe("The audience, in Chromium", () => {
  const browsers = useBrowser();
  const { server } = browsers;

  it("predicts one of twelve long names on a phone, and is named for it", async () => {
    await openEmptyParty(server);
    const guests = await letIn(server, range(12).map(widestName));
    const host = itemAt(guests, 0);
    await host.lobby.do("bring-game", { ...PICTIONARY, maxPlayers: "12" });
    await host.lobby.do("pick-game", { gameId: host.lobby.state.games.at(-1)?.id });
    const phone = await (await openPhone(browsers)).join("Cy", "30", "Watch");
    const tv = await openTv(browsers);
    await host.lobby.do("start");

    await phone.press("Predict the winner");
    const fitting = new Fitting();
    await fitting.onPhone(phone, "predicting", "dialog");
    fitting.assertAllFit();
    await phone.press(widestName(11));
    await phone.sees(widestName(11), "status");
    const memberIds = [itemAt(guests, 11).id];
    await host.lobby.do("name-winners", { matchId: host.matchId, memberIds });
    await phone.sees(/Cy.? called it!/, "region", "Result");
    await phone.press("Back to party");
    for (const screen of [phone, tv]) await screen.sees("1 of 1 right", "list", "Best prophets");
  });

  it("shares a watch link, which leads on from a live match and only offers to from a replay", async () => {
    const { ada, tabs, matchId } = await startRace(server, { fuel: "5" });
    const stranger = await openPhone(browsers, `watch/${matchId}`);
    await stranger.sees("You are watching");
    assert.equal(await stranger.find("button", "Predict the winner").count(), 0);
    await stranger.press("Share");
    await stranger.sees("Copied!");
    await stranger.page.evaluate(() => {
      navigator.share = async (shared) => void (document.body.dataset.shared = shared?.url);
    });
    await stranger.press("Share");
    await stranger.page
      .locator(`body[data-shared$="/watch/${matchId}"]`)
      .waitFor({ state: "attached" });

    await playOut(tabs);
    await stranger.find("region", "Result").waitFor();
    await ada.lobby.do("allow-following", { on: true });
    await ada.lobby.do("start");
    await stranger.page.waitForURL(`**/watch/${ada.matchId}`);

    const latecomer = await openPhone(browsers, `watch/${matchId}`);
    const offer = latecomer.find("link", "Watch the match that is on now");
    assert.ok((await offer.getAttribute("href"))?.endsWith(ada.matchId));
    await ada.lobby.do("allow-following", { on: false });
    await offer.waitFor({ state: "detached" });
    assert.ok(latecomer.page.url().endsWith(matchId));
  });
});
