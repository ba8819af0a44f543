import assert from "node:assert/strict";
import { useBrowser } from "../support/browser.ts";
import type { Screen } from "../support/screens.ts";
import { until } from "../support/until.ts";

describe("Coming back, in Chromium", () => {
  const browsers = useBrowser();

  async function partyOfTwo() {
    const ada = await (await browsers.open("small")).createParty("Ada");
    const ben = await (await browsers.open("phone", `p/${ada.code}`)).join("Ben");
    return { ada, ben };
  }

  async function addCrisps(screen: Screen): Promise<void> {
    await screen.fill({ Snack: "Crisps", Cost: "4" });
    await screen.press("Add snack");
  }

  async function leave(screen: Screen): Promise<void> {
    await screen.press("Leave party");
    await screen.confirm();
    await screen.find("button", "Create party").waitFor();
  }

  it("knows a leaver's browser again, and asks the host about anybody else of that name", async () => {
    const { ada, ben } = await partyOfTwo();
    await addCrisps(ben);
    await ben.sees(/pays/);
    await leave(ben);
    await ben.page.goto(`p/${ada.code}`);
    await ben.join("Ben");
    await ben.reach("button", "Take back Crisps");
    await leave(ben);

    const laptop = await (await browsers.open("small", `p/${ada.code}`)).join("Ben");
    await ada.sees(/Is this the .?Ben.? who left earlier/);
    await laptop.sees("Crisps", "list", "Snacks");
    assert.equal(await laptop.page.getByRole("button", { name: /Take back/ }).count(), 0);
    await ada.press("Same person");
    await laptop.reach("button", "Take back Crisps");
  });

  it("takes a member in by an old link, and keeps a hidden code out of the address bar", async () => {
    const { ada, ben } = await partyOfTwo();
    const oldCode = ada.code;
    await ben.page.close();
    await ada.unfold("Party settings");
    await ada.press("Change the code");
    await ada.confirm();
    await until(() => ada.code !== oldCode);
    const { code } = ada;
    for (const _ of ["unaware of the change", "aware of it"]) {
      const tab = await ben.newTab(`p/${oldCode}`);
      await tab.sees(/Ben\s+You/, "list", "Players");
      await until(() => tab.code === code);
      await tab.page.close();
    }

    await ada.page.getByRole("switch", { name: /^Hide the code/ }).check();
    await ada.page.waitForURL(/\/p$/);
    await ada.page.reload();
    await ada.sees(/Ada\s+Host/, "list", "Players");
    assert.ok(!(await ada.page.content()).includes(code));
    await ada.page.goto("");
    assert.ok(!(await ada.page.content()).includes(code));
    await ada.enter("Continue as Ada");
    assert.match(ada.page.url(), /\/p$/);
  });

  it("brings back all who shared a device with one press, at home or on the invitation", async () => {
    const tablet = await (await browsers.open("small")).createParty("Ada");
    await tablet.addLocalPlayer("Bo");
    const { code } = tablet;
    await tablet.page.goto("about:blank");
    for (const path of ["", `p/${code}`]) {
      const fresh = await tablet.newTab(path);
      await fresh.press(/ as .?Ada, Bo.?$/);
      await fresh.sees(/Ada\s+Host\s+You.*Bo\s+You/, "list", "Players");
      await fresh.page.close();
    }
  });

  it("shows a lone host in a new browser the way to their membership", async () => {
    await browsers.server.restart({ tempo: 60 });
    const old = await (await browsers.open("small")).createParty("Ada");
    const { code } = old;
    await old.page.close();
    const ada = await browsers.open("phone", `p/${code}`);
    await ada.fill({ "Your name": "Ada", "Your age": "30" });
    await ada.press("Join");
    await ada.press("Ask for that seat");
    await ada.sees("That is the host's own seat");
    await ada.join("Ada again", "30", "Join under another name");
    await ada.press("Approve");
    await ada.sees(/Ada\s+Host\s+You/, "list", "Players");
  });

  it("says that a request was declined, and that the party was deleted", async () => {
    const { ada, ben } = await partyOfTwo();
    const { code } = ada;
    await ben.page.close();
    await ada.sees(/Ben\s+Offline/, "list", "Players");
    const stranger = await browsers.open("small", `p/${code}`);
    await stranger.fill({ "Your name": "Ben", "Your age": "30" });
    await stranger.press("Join");
    await stranger.press("Ask for that seat");
    await ada.press("Decline");
    await stranger.sees("The host declined your request for that seat.", "alert");

    await stranger.join("Cy");
    await ada.unfold("Party settings");
    await ada.press("Delete the party");
    await ada.confirm();
    await stranger.sees("This party has been deleted.", "alert");
    await (await ben.newTab(`p/${code}`)).sees("This party has been deleted.", "alert");
  });

  it("offers the host a bot for a player who has closed their browser, with no turn timer", async () => {
    const { ada, ben } = await partyOfTwo();
    await ada.unfold("Options");
    await ada.find("combobox", "Turn timer").selectOption("Off");
    await ada.skipAnimations();
    await ada.press("Start game");
    await ben.find("log", "Game log").waitFor();
    await ben.page.close();
    await ada.press("Roll dice");
    await ada.press("Let a bot sit in");
    const query = "SELECT 1 FROM log WHERE entry ->> 'seat' = 1";
    await until(() => browsers.server.sql(query).length > 0);
  });

  it("bills a snack once if its reply was lost, and clears the error", async () => {
    const ada = await browsers.open("small");
    await ada.page.addInitScript(`
      WebSocket = class extends WebSocket {
        constructor(...details) {
          super(...details);
          globalThis.socket = this;
          this.addEventListener("message", (it) => this.isDeaf && it.stopImmediatePropagation());
        }
      }`);
    await ada.page.reload();
    await ada.createParty("Ada");
    const query = "SELECT 1 FROM parties, json_each(document, '$.snacks')";
    const snacks = () => browsers.server.sql(query);
    await ada.page.evaluate("socket.isDeaf = true");
    await addCrisps(ada);
    await until(() => snacks().length === 1);
    await ada.page.evaluate("socket.close(3000)");
    await ada.sees("Crisps", "list", "Snacks");
    await ada.press("Add snack");
    await until(async () => (await ada.find("textbox", "Snack").inputValue()) === "");
    assert.deepEqual([snacks().length, await ada.find("alert").count()], [1, 0]);

    await addCrisps(ada);
    await until(() => snacks().length === 2);
  });
});
