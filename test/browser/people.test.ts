import assert from "node:assert/strict";
import { useBrowser } from "../support/browser.ts";
import { until } from "../support/until.ts";

describe("People, in Chromium", () => {
  const browsers = useBrowser();

  async function partyOfTwo() {
    const ada = await (await browsers.open("small")).createParty("Ada");
    const ben = await (await browsers.open("phone", `p/${ada.code}`)).join("Ben");
    return { ada, ben };
  }

  it("gives a dead phone's membership to another browser, once the host approves", async () => {
    const { ada, ben } = await partyOfTwo();
    await ben.page.close();
    await ada.sees(/Ben\s+Offline/, "list", "Players");

    const borrowed = await browsers.open("phone", `p/${ada.code}`);
    await borrowed.fill({ "Your name": "ben", "Your age": "30" });
    await borrowed.press("Join");
    await borrowed.press("Ask for that seat");
    await borrowed.sees("Waiting for the host");
    await ada.press("Approve");
    await borrowed.sees(/Ben\s+You/, "list", "Players");

    const revived = await ben.newTab(`p/${ada.code}`);
    await revived.press("Continue as Ben");
    await revived.sees("Your seat has been moved to another device.", "alert");
  });

  it("keeps everybody through a change of code, and keeps out someone who was removed", async () => {
    const { ada, ben } = await partyOfTwo();
    const oldCode = ada.code;
    await ada.unfold("Party settings");
    await ada.press("Change the code");
    await ada.confirm();
    await until(() => ada.code !== oldCode && ben.code === ada.code);
    await ben.page.reload();
    await ben.sees(/Ben\s+You/, "list", "Players");

    await ada.find("switch", "Lock the party").check();
    await ada.press("More for Ben");
    await ada.press("Remove from the party");
    await ada.confirm();
    await ben.sees("You are no longer in this party.", "alert");
    await ben.fill({ "Your name": "Ben", "Your age": "30" });
    await ben.press("Join");
    await ben.sees("The host has locked this party.", "alert");
  });

  it("lets the host mute someone, swap them out and in, and hand over", async () => {
    const { ada, ben } = await partyOfTwo();
    await ada.press("More for Ben");
    await ada.find("switch", "Muted in the chat").check();
    await ada.press("Swap out");
    await ben.sees("swapped you out", "alert");
    await ben.fill({ Message: "Hey!" });
    await ben.press("Send");
    await ben.sees("The host has muted you", "alert");

    await ada.press("More for Ben");
    await ada.press("Swap in");
    await ada.sees("Ben", "list", "Players");
    await ada.press("More for Ben");
    await ada.press("Make host");
    await ada.confirm();
    await ben.find("button", "Start game").waitFor();
    await ada.sees("Waiting for Ben to start the game.");
    assert.equal(await ada.find("button", "Add bot").count(), 0);
  });

  it("offers the seat back to someone for whom a bot has sat in", async () => {
    await browsers.server.restart({ tempo: 30 });
    const ada = await (await browsers.open("small")).createParty("Ada");
    await ada.press("Add bot");
    await ada.press("Start game");
    await ada.sees("Paused until a player is back");
    const movesBefore = browsers.server.sql("SELECT * FROM log").length;
    await ada.press("Ada is back");
    await until(() => browsers.server.sql("SELECT * FROM log").length > movesBefore);
  });
});
