import assert from "node:assert/strict";
import { useBrowser } from "../support/browser.ts";
import { PoorNetwork } from "../support/proxy.ts";
import type { Screen } from "../support/screens.ts";
import { until } from "../support/until.ts";

const valueOf = (screen: Screen, field: string) => screen.find("textbox", field).inputValue();

async function register(host: Screen, name: string): Promise<void> {
  await host.fill({ Competitor: name, Brand: `${name}mow` });
  await host.press("Register");
  await host.sees(`${name} is entered`, "status");
}

async function enter(host: Screen, fields: Record<string, string>): Promise<void> {
  await host.fill(fields);
  await host.page.keyboard.press("Enter");
}

describe("The score sheet of a real mower race", () => {
  const browsers = useBrowser();

  async function pickTheRace(url = ""): Promise<Screen> {
    const ada = await (await browsers.open("phone", url)).createParty("Ada");
    await ada.pickGame("Real Mower Race");
    return ada;
  }

  it("forgives a keeper's slips", async () => {
    const ada = await pickTheRace();
    await ada.unfold("Options");
    await ada.fill({ Rounds: "2" });
    await ada.press("Start game");
    for (const name of ["Al", "Bo", "Cy"]) await register(ada, name);

    await ada.fill({ "Al, round 1": "1.23.5" });
    await ada.sees("1 min 23.5 s");
    await enter(ada, { "Al, round 2": "1,20,0", "Bo, round 1": "90", "Bo, round 2": "1.23" });
    await ada.sees("Round 2: 1.23 s is far from the other times.", "status");
    await ada.press("Change to 1 min 23 s");
    await ada.sees(/Al.*1:23.500.*1:20.000.*Bo.*1:30.000.*1:23.000/, "table", "Standings");

    const standings = () => ada.find("table", "Standings").innerHTML();
    const before = await standings();
    await ada.press("Withdraw Al");
    await ada.find("textbox", "Al, round 1").waitFor({ state: "detached" });
    await ada.press("Undo");
    assert.equal(await valueOf(ada, "Al, round 1"), "1:23.500");
    assert.equal(await standings(), before);

    await ada.press("Correct Bo");
    const dialog = ada.find("dialog");
    await dialog.getByLabel("Competitor").fill("al");
    await ada.press("Save");
    await ada.sees("already entered", "alert");
    await dialog.getByLabel("Competitor").fill("Bob");
    await dialog.getByLabel("Brand").fill("Viking");
    await ada.press("Save");
    await ada.sees(/Bob Viking1:30.000/, "table", "Standings");

    await enter(ada, { "Cy, round 1": "8.5", "Cy, round 2": "85" });
    await ada.press("It is right");
    await ada.page.getByText("Is it right?").waitFor({ state: "detached" });
    await ada.fill({ "Cy, round 1": "1.2.50" });
    await ada.press("Close the championship");
    await ada.sees("A time must be above zero", "alert");
    await ada.sees("Not saved: Cy, round 1.", "alert");
    assert.equal(await ada.find("alertdialog").count(), 0);

    await ada.fill({ "Cy, round 1": "8.5" });
    await ada.press("Close the championship");
    await ada.sees(/Cy wins.*Far from the other times: Cy, round 1 \(8.5 s\)/, "alertdialog");
    await ada.press("Cancel");
    await ada.fill({ "Cy, round 1": "1.25.0" });
    await ada.press("Close the championship");
    await ada.confirm("Al wins, in 2 min 43.5 s. No time can be changed");
    await ada.sees("The winner is Al!", "region", "Result");
  });

  it("saves what was typed during a cut, and counts once what lost its reply", async () => {
    const lag = { delayMs: 0, jitterMs: 0 };
    const network = await new PoorNetwork(lag).start(browsers.server.url);
    const ada = await pickTheRace(network.url);
    const mend = () => ada.page.context().setOffline(false);
    async function cut(): Promise<void> {
      const closeSockets = network.silence();
      lag.delayMs = 0;
      await ada.page.context().setOffline(true);
      closeSockets();
    }
    const banner = ada.page.getByText("Reconnecting");
    const logged = () => browsers.server.sql("SELECT * FROM log").length;

    await ada.unfold("Options");
    await cut();
    await banner.waitFor();
    await enter(ada, { Rounds: "2" });
    await ada.find("alert").waitFor();
    await mend();
    await banner.waitFor({ state: "detached" });
    await ada.find("textbox", "Rounds").press("Enter");
    await ada.find("alert").waitFor({ state: "detached" });
    await ada.press("Start game");
    await register(ada, "Al");
    await ada.find("textbox", "Al, round 2").waitFor();
    assert.equal(await ada.find("textbox", "Al, round 3").count(), 0);

    // The reply is still on its way when the line is cut.
    lag.delayMs = 1000;
    await enter(ada, { Competitor: "Bo", Brand: "Viking" });
    await until(() => logged() === 2);
    await cut();
    await enter(ada, { "Al, round 1": "83.5" });
    await ada.sees("Saving…");
    await ada.press("Close the championship");
    await ada.sees("Not saved: Al, round 1.", "alert");

    await mend();
    await ada.sees("Bo is entered (Viking).", "status");
    await ada.sees("1:23.500", "table", "Standings");
    await ada.sees("1 min 23.5 s");
    assert.equal(await ada.find("alert").count(), 0);
    assert.equal(await valueOf(ada, "Competitor"), "");
    assert.equal(logged(), 3);
    network.stop();
  });
});
