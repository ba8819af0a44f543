import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import type { MowerOptions } from "../../games/mower/rules/options.ts";
import type { MowerView } from "../../games/mower/rules/schema.ts";
import { between } from "../../shared/kit/live/geometry.ts";
import { useBrowser } from "../support/browser.ts";
import { byKeys, matchIdOn } from "../support/flying.ts";
import { openLive } from "../support/live.ts";
import { until } from "../support/until.ts";

describe("The mower championship, in Chromium", () => {
  const browsers = useBrowser();

  it("is driven with real keys through a checkpoint, on the brand that was picked", async () => {
    const ada = await (await browsers.open("small")).createParty("Ada");
    await ada.pickGame("Mower Championship");
    await ada.find("combobox", "Mower").selectOption("thicket");
    await ada.sees("Ada is entered on a Thicket.");
    await ada.press("Add bot");
    await ada.press("Start game");
    await ada.putLessonAway();

    const matchId = await matchIdOn(ada);
    const eyes = await openLive<MowerView>(browsers.server, matchId);
    const { circuits } = (await browsers.server.record(matchId)).options as MowerOptions;
    const { left, right } = circuits[0]!.gates[0]!;
    const gate = between(left, right, 0.5);
    const steer = byKeys(ada, "wasd");
    await until(async () => {
      const { x, y } = eyes.view.crafts[0]!;
      await steer({ x: gate.x - x, y: gate.y - y });
      return eyes.view.racers[0]!.gate > 0;
    }, 60_000);
    assert.equal(eyes.view.racers[0]!.brand, "thicket");
    await ada.sees("Lap 1/2");
  });

  it("has its score kept on a phone, followed by a link, and saved as CSV", async () => {
    const ada = await (await browsers.open("phone")).createParty("Ada");
    await ada.pickGame("Real Mower Race");
    await ada.unfold("Options");
    await ada.fill({ Rounds: "2" });
    await ada.press("Start game");
    const fan = await browsers.open("small", `watch/${await matchIdOn(ada)}`);

    for (const name of ["=Al", "Ada", "Cy"]) {
      await ada.fill({ Competitor: name, Brand: "Snapper" });
      await ada.press("Register");
      if (name === "Cy") break;
      await ada.sees(`${name} is entered (Snapper).`, "status");
    }
    await ada.sees("There can be only 2 mowers of one brand.", "alert");

    await ada.fill({
      "=Al, round 1": "1:23.5",
      "=Al, round 2": "80s",
      "Ada, round 2": "-3",
      "Ada, round 1": "70,25",
    });
    await ada.page.keyboard.press("Enter");
    await ada.sees("A time must be above zero", "alert");
    await fan.sees(/1st.*=Al.*2:43.500.*Ada.*1:10.250.*Incomplete/, "table", "Standings");
    assert.equal(await ada.find("textbox", "Ada, round 2").inputValue(), "-3");

    await ada.fill({ "Ada, round 2": "100" });
    await ada.page.keyboard.press("Enter");
    await ada.press("Close the championship");
    await ada.confirm("=Al wins");
    await fan.sees("The winner is =Al!", "region", "Result");
    const [file] = await Promise.all([
      fan.page.waitForEvent("download"),
      fan.press("Download CSV"),
    ]);
    assert.deepEqual((await readFile(await file.path(), "utf8")).split("\r\n").slice(1, 3), [
      "1,'=Al,Snapper,83.500,80.000,163.500,0.000",
      "2,Ada,Snapper,70.250,100.000,170.250,6.750",
    ]);
  });
});
