import assert from "node:assert/strict";
import { faultsOn } from "../support/axe.ts";
import { useBrowser } from "../support/browser.ts";
import { matchIdOn } from "../support/flying.ts";
import type { Screen } from "../support/screens.ts";

const SMALL_TV = { viewport: { width: 960, height: 540 } };

describe("WCAG 2.2 AA, as far as axe can tell", () => {
  const browsers = useBrowser();
  /** Gathered, so that one run names every fault. */
  const faults: string[] = [];
  const assertNoFaults = (): void => assert.deepEqual(faults.splice(0), []);

  async function audit(screen: Screen, where: string): Promise<void> {
    faults.push(...(await faultsOn(screen, where)));
  }

  async function open(path = "", more = {}): Promise<Screen> {
    const screen = await browsers.open("small", path, { reducedMotion: "reduce", ...more });
    return screen.skipAnimations();
  }

  it("holds on the home page, an invitation, the lobby and a table-top game", async () => {
    const ada = await open();
    await ada.find("button", "Create party").waitFor();
    await audit(ada, "home");
    await ada.createParty("Ada");
    const bo = await open(`p/${ada.code}`);
    await bo.find("button", "Watch").waitFor();
    await audit(bo, "invitation");
    await bo.join("Bo");

    await ada.fill({ Snack: "Crisps", Cost: "2.50" });
    await ada.press("Add snack");
    await ada.sees("Crisps", "list", "Snacks");
    for (const summary of await ada.page.locator("summary").all()) await summary.press("Enter");
    await audit(ada, "lobby");
    await audit(bo, "a guest's lobby");

    await ada.press("Bring a table-top game");
    await ada.fill({
      Title: "Chess",
      "Minimum players": "2",
      "Maximum players": "2",
      "Minimum age": "6",
      "Duration (minutes)": "30",
      "Rating (%)": "90",
    });
    await audit(ada, "dialog");
    await ada.press("Add game");
    await ada.pickGame("Chess");
    await ada.press("Start game");
    await ada.sees("Who won?");
    await audit(ada, "table-top game");
    assertNoFaults();
  });

  it("holds in every game", async () => {
    const ada = await (await open()).createParty("Ada");
    await ada.press("Add bot");
    for (const game of [
      "Space Race",
      "Blackjack",
      "Quidditch",
      "Mower Championship",
      "Real Mower Race",
    ]) {
      await ada.pickGame(game);
      await ada.press("Start game");
      await ada.find("log", "Game log").waitFor();
      await audit(ada, game);
      await ada.pressInMenu("End match");
      await ada.confirm();
      await ada.find("region", "Result").getByRole("button", { name: "Back to party" }).click();
    }
    assertNoFaults();
  });

  it("holds on the TV, a controller, a result and a replay", async () => {
    const ada = await (await open()).createParty("Ada");
    await ada.press("Add bot");
    await ada.unfold("Options");
    await ada.fill({ Fuel: "5" });
    await ada.page.keyboard.press("Enter");
    const tv = await open(`tv/${ada.code}`, SMALL_TV);
    await tv.sees("Ada", "list", "Players");
    await audit(tv, "the TV's lobby");

    await (await ada.reach("switch", "Use as a controller")).check();
    await ada.press("Start game");
    await ada.sees("Your turn!");
    await audit(ada, "controller");
    await tv.find("log", "Game log").waitFor();
    await audit(tv, "a match on the TV");
    await tv.page.close();

    await ada.playOn("Roll dice");
    await audit(ada, "result");
    await ada.page.goto(`watch/${await matchIdOn(ada)}`);
    await ada.find("slider", "Position").fill("1");
    await ada.find("region", "Result").waitFor({ state: "hidden" });
    await audit(ada, "replay");
    assertNoFaults();
  });
});
