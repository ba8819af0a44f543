import assert from "node:assert/strict";
import { openTable } from "../support/blackjack.ts";
import { useBrowser } from "../support/browser.ts";
import { hostWithGuests } from "../support/company.ts";
import { until } from "../support/until.ts";

describe("Showdown, in Chromium", () => {
  const browsers = useBrowser();

  it("is played on a phone, from a secret all-in to the podium and the replay", async () => {
    const { ada, guests } = await hostWithGuests(browsers, "phone", "Bo");
    const [bo] = guests;
    await ada.press(/^Showdown/);
    await until(() => bo.lobby.state.gameId === "blackjack");
    await ada.unfold("Options");
    await ada.fill({ Rounds: "1" });
    await ada.page.keyboard.press("Enter");
    await ada.press("Start game");
    await until(() => bo.lobby.state.sitting);
    const rival = await openTable(browsers.server, bo.matchId, bo);

    await ada.press("All in");
    assert.ok(await ada.fits(ada.find("button", "Place bet")));
    await ada.press("Place bet");
    await ada.sees("You bet 1,000. Tell nobody.");
    await rival.play(1, { kind: "bet", amount: 50 });
    await ada.sees(/Bo bets 50\..*Ada is all in with 1,000!/, "log", "Game log");

    const hands = ada.page.getByRole("img", { name: /^the \w+ of \w+, / });
    await hands.nth(1).waitFor();
    for (const hand of await hands.all()) assert.ok(await ada.fits(hand));
    // It is refused if he has a natural, and so nothing to decide.
    await rival.act(1, { kind: "stand" });
    await ada.playOn("Stand");
    await rival.catchUp();
    const chips = rival.state.view.players[0]?.chips ?? assert.fail();
    await ada.sees(`${chips.toLocaleString("en-GB")} chips`, "region", "Result");

    await ada.page.goto(`watch/${bo.matchId}`);
    await ada.press("Play");
    await ada.find("region", "Result").waitFor({ state: "hidden" });
    await ada.sees("Ada is all in with 1,000!", "log", "Game log");
  });
});
