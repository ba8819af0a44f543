import assert from "node:assert/strict";
import { useBrowser } from "../support/browser.ts";
import { hostWithGuests } from "../support/company.ts";
import { Fitting } from "../support/fitting.ts";
import { until } from "../support/until.ts";

describe("Modes in the lobby", () => {
  const browsers = useBrowser();

  it("are offered to a crowded room, ask before they end a knock-out, and show their teams", async () => {
    const { ada, guests } = await hostWithGuests(browsers, "small", "Bo", "Cy", "Di");
    const [bo] = guests;
    const offer = ada.find("button", "Seat everybody: switch to Beaters");
    await ada.pickGame("Quidditch");
    await offer.waitFor();
    const fitting = new Fitting();
    await fitting.onPhone(ada, "the offer of a mode");

    await ada.press("Hold a knock-out");
    await offer.waitFor({ state: "detached" });
    await ada.press(/^Beaters 2–12 players/);
    await ada.confirm(/Switch to .?Quidditch: Beaters/);
    await ada.sees("4 of 12");

    await ada.press(/^Classic 2 players/);
    await ada.tap(offer);
    await ada.sees(/Cy.*Emberwick Kestrels/, "listitem");
    await until(() => bo.lobby.state.lineUp.length === 4);
    const before = bo.lobby.state.lineUp.join();
    await ada.press("Shuffle the teams");
    await until(() => bo.lobby.state.lineUp.join() !== before);
    await fitting.onPhone(ada, "teams");
    await ada.openTab("Games");
    assert.equal(await ada.page.getByRole("radio", { name: "Quidditch" }).count(), 1);
    fitting.assertAllFit();
  });

  it("have extra time where there are phases, under Options and in the match's menu", async () => {
    const { ada, guests } = await hostWithGuests(browsers, "small", "Bo");
    const [bo] = guests;
    const extraTime = ada.find("combobox", "Extra time");
    await ada.unfold("Options");
    assert.equal(await extraTime.count(), 0);
    await ada.press(/^Mutiny/);
    await extraTime.selectOption("+100%");
    await until(() => bo.lobby.state.timeFactor === 2);
    assert.equal(await ada.find("combobox", "mode").count(), 0);

    await ada.press("Start game");
    await ada.pressInMenu("Extra time");
    await extraTime.selectOption("None");
    await until(() => bo.lobby.state.timeFactor === 1);
  });
});
