import assert from "node:assert/strict";
import { useBrowser } from "../support/browser.ts";
import { scan } from "../support/camera.ts";
import { byThumb, chase, matchIdOn } from "../support/flying.ts";
import { openLive } from "../support/live.ts";
import type { Screen } from "../support/screens.ts";
import { until } from "../support/until.ts";

describe("A living room, in Chromium", () => {
  const browsers = useBrowser();

  it("takes a TV and three phones through snacks, Space Race, Quidditch and the scoreboard", async () => {
    const tv = await browsers.open("small tv");
    await tv.press("Open a party on this TV");
    await tv.sees("The first to join becomes the host.");
    const invitation = (await scan(tv.page)) ?? assert.fail("The TV shows no QR code");
    assert.equal(new URL(invitation).port, new URL(browsers.server.url).port);
    const arrive = async (name: string, button?: string) =>
      (await browsers.open("phone", new URL(invitation).pathname)).join(name, "30", button);
    const ada = await arrive("Ada");
    const [bo, cy] = await Promise.all([arrive("Bo"), arrive("Cy", "Watch")]);
    await tv.sees(/Ada.*Bo/, "list", "Players");
    await tv.sees("Cy", "list", "Audience");

    await bo.fill({ Snack: "Crisps", Cost: "2.50" });
    await bo.press("Add snack");
    await tv.sees(/Crisps.*Bo/, "list", "Snacks");
    // The click that opened the party has already let the TV play sound.
    await tv.page.reload();
    await tv.sees("Press any key for sound");
    await tv.page.keyboard.press("Space");
    await tv.page.getByText("Press any key for sound").waitFor({ state: "hidden" });

    for (const phone of [ada, bo]) await becomeController(phone);
    await ada.unfold("Party settings");
    await ada.find("switch", "List the party publicly").check();
    await setOption(ada, { Fuel: "5" });
    await ada.press("Start game");
    await tv.page.locator("canvas").first().waitFor();
    await cy.press("Got it");
    await Promise.all([
      tv.page.locator(".floaters").getByText("👏").waitFor(),
      cy.press("Applause"),
    ]);
    for (const phone of [ada, bo]) await phone.press("Got it");
    for (const { page } of [ada, bo, cy]) {
      const mute = { name: "Mute sound", pressed: true, includeHidden: true };
      await page.getByRole("button", mute).waitFor({ state: "attached" });
    }
    // From here the third phone is a stranger's, which also spares the machine a board.
    await cy.page.goto("");
    await cy.sees("Watch Space Race, 2 players", "navigation", "On now");
    await cy.page.close();

    await ada.sees("Your turn");
    await until(() => buzzesOf(ada));
    assert.equal(await buzzesOf(bo), 0);
    for (const { page } of [ada, bo]) assert.equal(await page.locator("canvas").count(), 0);
    await Promise.all([ada.playOn("Roll dice"), bo.playOn("Roll dice")]);
    assert.ok(await buzzesOf(bo));
    await tv.find("region", "Result").waitFor();

    await ada.enter("Back to party");
    await ada.pickGame("Quidditch");
    await tv.sees(/Up next\s*Quidditch/, "main");
    await setOption(ada, { "Last level": "1" });
    await ada.press("Start game");
    await tv.page.locator("canvas").first().waitFor();
    await Promise.all([ada, bo].map((phone) => phone.putLessonAway()));
    const eyes = await openLive(browsers.server, await matchIdOn(ada));
    const seat = eyes.state.seats.findIndex(({ name }) => name === "Ada");
    assert.equal(await ada.page.locator("canvas").count(), 0);
    await chase(eyes, seat, await byThumb(ada));
    assert.equal(eyes.view.cards[0]?.catcher, seat);
    await tv.sees("The winner is Ada!", "region", "Result");

    await ada.enter("Back to party");
    await ada.pickGame("Blackjack");
    await tv.sees(/Ada [3-6] points/, "list", "Scoreboard");

    const { code } = ada;
    assert.ok(tv.page.url().endsWith(`/tv/${code}`));
    await ada.unfold("Party settings");
    await ada.find("switch", "Hide the code").check();
    await showsNoCode(tv, code);
    await tv.page.reload();
    await showsNoCode(tv, code);
  });
});

async function showsNoCode(tv: Screen, code: string): Promise<void> {
  await tv.sees("Ask the host for the code.");
  await tv.page.waitForURL(/\/tv$/);
  assert.ok(!(await tv.page.content()).includes(code));
  assert.equal(await scan(tv.page), undefined);
}

async function setOption(host: Screen, fields: Record<string, string>): Promise<void> {
  await host.unfold("Options");
  await host.fill(fields);
  await host.page.keyboard.press("Enter");
}

async function becomeController(phone: Screen): Promise<void> {
  await (await phone.reach("switch", "Use as a controller")).check();
  // Chromium has no motor to feel here.
  await phone.page.evaluate(() => {
    navigator.vibrate = () => Boolean(performance.mark("buzz"));
  });
}

function buzzesOf({ page }: Screen): Promise<number> {
  return page.evaluate(() => performance.getEntriesByName("buzz").length);
}
