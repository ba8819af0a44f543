import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { drawLot } from "../../shared/match/fairness.ts";
import type { MatchRecord } from "../../shared/match/record.ts";
import { useBrowser } from "../support/browser.ts";
import { runCommand, serveCommand } from "../support/command.ts";
import { matchIdOn } from "../support/flying.ts";
import { createParty } from "../support/guests.ts";
import { openLive } from "../support/live.ts";

describe("A crash, a replay and the fairness check, in Chromium", () => {
  const browsers = useBrowser();

  it("plays on after the server is killed, then scrubs the replay and finds it fair", async () => {
    let server = await serveCommand();
    const ada = await (await browsers.open("small", server.url)).createParty("Ada");
    await ada.addLocalPlayer("Bo");
    await ada.skipAnimations();
    await ada.press("Start game");
    await ada.press("Roll dice");
    await ada.sees("Your turn, Bo!");
    const firstRoll = await ada.find("log", "Game log").innerText();

    await server.stop("SIGKILL");
    await ada.sees("Reconnecting…");
    server = await serveCommand({ PORT: String(server.port), DATA_DIR: server.dataDir });
    await ada.page.getByText("Reconnecting…").waitFor({ state: "hidden" });
    assert.equal(await ada.find("log", "Game log").innerText(), firstRoll);
    await ada.playOn("Roll dice");

    await ada.page.getByText("Fairness check passed").click();
    await ada.sees("This browser's own randomness went into the seed.");
    const [file] = await Promise.all([
      ada.page.waitForEvent("download"),
      ada.press("Download the record"),
    ]);
    assert.equal((await runCommand(["verify", await file.path()])).exitCode, 0);
    const { log } = JSON.parse(await readFile(await file.path(), "utf8")) as MatchRecord;

    const viewer = await browsers.open("small", `${server.url}watch/${await matchIdOn(ada)}`);
    await viewer.page.getByText("Fairness check passed").click();
    await viewer.sees("Not checked: this browser added no randomness.");
    await viewer.sees(/Not checked: the players' names/);
    await viewer.find("slider", "Position").fill("1");
    await viewer.find("region", "Result").waitFor({ state: "hidden" });
    assert.equal(await viewer.find("log", "Game log").innerText(), firstRoll);
    await viewer.press("Step forward");
    await viewer.sees(/Bo rolls/, "log", "Game log");
    await viewer.find("slider", "Position").fill(String(log.length - 2));
    await viewer.find("combobox", "Speed").selectOption("4");
    await viewer.press("Play");
    await viewer.find("region", "Result").waitFor();
    await server.stop();
  });

  it("fails the check when the record has another secret than the one that was promised", async () => {
    const ada = await (await browsers.open("small")).createParty("Ada");
    await ada.press("Add bot");
    await ada.press("Start game");
    await ada.sees("Your turn!");
    const forged = JSON.stringify(drawLot("ab".repeat(32), ["", ""]));
    browsers.server.sql("UPDATE matches SET setup = json_patch(setup, ?)", forged);
    await ada.pressInMenu("End match");
    await ada.confirm();
    await ada.sees("Fairness check failed");
    await ada.sees("This browser saw another hash before the end.");
    await ada.sees("This browser's own randomness was left out, or changed.");
  });

  it("turns a live game's watch page into its replay", async () => {
    await browsers.server.restart({ tempo: 6 });
    const host = await createParty(browsers.server, "Ada", { watch: true });
    await host.lobby.do("pick-game", { gameId: "quidditch" });
    await host.lobby.do("set-option", { key: "lastLevel", value: "2" });
    for (const command of ["add-bot", "add-bot", "start"]) await host.lobby.do(command);
    const viewer = await browsers.open("small", `watch/${host.matchId}`);
    await viewer.sees("Fairness check passed");
    const { view } = await openLive(browsers.server, host.matchId);

    await viewer.find("slider", "Position").fill(String(view.goTick - 100));
    await viewer.sees("Level 2: Bludger Alley");
    await viewer.press("Play");
    await viewer.sees(/Level 2 · 0:01/);
    await viewer.press("Pause");
    await viewer.find("slider", "Position").fill("0");
    await viewer.sees("Level 1: First Flight");
  });

  it("deletes a party for everybody, once the host has confirmed it", async () => {
    const ada = await (await browsers.open("small")).createParty("Ada");
    const ben = await (await browsers.open("phone", `p/${ada.code}`)).join("Ben");
    await ada.unfold("Party settings");
    await ada.press("Delete the party");
    await ada.press("Delete for good");
    await ada.find("button", "Create party").waitFor();
    await ben.sees("This party has been deleted.", "alert");
    assert.deepEqual(browsers.server.sql("SELECT id FROM parties"), []);
  });
});
