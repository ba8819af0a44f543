import assert from "node:assert/strict";
import { useBrowser } from "../support/browser.ts";
import { PoorNetwork } from "../support/proxy.ts";
import { until } from "../support/until.ts";

describe("Phones and tabs, in Chromium", () => {
  const browsers = useBrowser();

  it("offers a second tab both the same player and a new one", async () => {
    const ada = await (await browsers.open("small")).createParty("Ada");
    const second = await ada.newTab(`p/${ada.code}`);
    await second.find("button", "Continue as Ada").waitFor();
    await second.join("Bo");
    await ada.sees("Bo", "list", "Players");

    await ada.page.reload();
    await ada.sees(/Ada Host You/, "list", "Players");
    await second.page.reload();
    await second.sees(/Bo\s+You/, "list", "Players");
  });

  it("gives the membership to a duplicated tab, until the older one takes it back", async () => {
    const older = await (await browsers.open("small")).createParty("Ada");
    // A window that a page opens starts with a copy of its session, as a duplicate does.
    const opening = older.page.waitForEvent("popup");
    await older.page.evaluate(() => void open(location.href));
    const newer = await opening;
    await newer.getByRole("list", { name: "Players" }).waitFor();
    await older.sees("You are playing in another tab");

    await older.enter("Play here instead");
    await newer.getByText("You are playing in another tab").waitFor();
    await older.press("Add bot");
    await older.sees("Bleep", "list", "Players");
  });

  it("comes back by itself when the network does", async () => {
    const ada = await (await browsers.open("small")).createParty("Ada");
    const ben = await (await browsers.open("phone", `p/${ada.code}`)).join("Ben");
    await ben.page.context().setOffline(true);
    await ben.sees("Reconnecting…");
    await ada.press("Add bot");
    await ben.page.context().setOffline(false);
    await ben.sees("Bleep", "list", "Players");
    assert.equal(await ben.find("alert").count(), 0);
  });

  it("gives up a socket that has gone silent, and keeps the new one when the old closes", async () => {
    const network = await new PoorNetwork().start(browsers.server.url);
    const ada = await (await browsers.open("small", network.url)).createParty("Ada");

    const closeOldSocket = network.silence();
    await (await browsers.open("small", `p/${ada.code}`)).join("Bo");
    await ada.sees("Bo", "list", "Players");
    closeOldSocket();
    await ada.press("Add bot");
    await ada.sees("Bleep", "list", "Players");
    assert.equal(network.socketCount, 2);
    network.stop();
  });

  it("stays connected to a quiet party without sending it anything", async () => {
    const home = await browsers.open("small");
    const frames: string[] = [];
    home.page.on("websocket", (socket) => {
      frames.push("opened");
      socket.on("framesent", () => frames.push("sent"));
      socket.on("framereceived", ({ payload }) =>
        frames.push(payload.length > 1 ? "news" : "ping"),
      );
    });
    await home.createParty("Ada");
    // A page may ask when a beat is late, as on a busy machine. Between beats on time it must not.
    await until(() => frames.join().includes("ping,ping,ping"), 60_000);
    assert.equal(frames.lastIndexOf("opened"), 0);
  });

  it("forgets a membership that was given up", async () => {
    const ada = await (await browsers.open("small")).createParty("Ada");
    const { code } = ada;
    await ada.press("Leave party");
    await ada.find("button", "Create party").waitFor();
    await ada.page.goto(`p/${code}`);
    await ada.find("button", "Watch").waitFor();
    assert.equal(await ada.find("button", "Continue as Ada").count(), 0);
  });

  it("says what to do at an address that leads nowhere", async () => {
    const lost = await browsers.open("small", "p/BCDFG");
    await lost.sees("No party has that code", "alert");
    await lost.page.goto("watch/nothing");
    await lost.sees("There is no match at this link", "alert");
    await lost.page.goto("some/where/else");
    await lost.find("link", "Go to the home page").click();
    await lost.find("button", "Create party").waitFor();
  });
});
