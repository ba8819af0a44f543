import assert from "node:assert/strict";
import { join } from "node:path";
import { ROOT } from "../../scripts/prepare.js";
import { build, copyOf } from "../support/added-games.ts";
import { useBrowser } from "../support/browser.ts";
import { serveCommand, type ServingCommand } from "../support/command.ts";
import type { Screen } from "../support/screens.ts";
import { until } from "../support/until.ts";

const FAULT = "This game has a fault.";

describe("An added game that throws, in a page", () => {
  const browsers = useBrowser();
  let server: ServingCommand;
  let games: string;
  before(async () => void (games = await build(copyOf(join(ROOT, "test/support/shaky")))));
  beforeEach(async () => void (server = await serveCommand({ GAMES: games })));
  afterEach(() => server.stop());

  async function host(): Promise<Screen> {
    const ada = await (await browsers.open("small", server.url)).createParty("Ada");
    await ada.pickGame("Shaky");
    return ada;
  }

  async function start(ada: Screen, flaw: string) {
    await ada.unfold("Options");
    await (await ada.reach("combobox", "Flaw")).selectOption(flaw);
    await ada.press("Start game");
  }

  async function move(ada: Screen, button: string) {
    await ada.page.locator("canvas").waitFor();
    await ada.putLessonAway();
    await ada.press(button);
  }

  async function assertReported(...parts: string[]) {
    const reported = new Set<string | undefined>();
    await until(() => {
      for (const fault of browsers.takeFaults())
        reported.add(/Oops in (\w+)/.exec(fault)?.[1] ?? fault);
      return parts.every((part) => reported.has(part));
    });
    assert.deepEqual(reported, new Set(parts));
  }

  async function endAndLeave(ada: Screen) {
    await ada.sees(FAULT);
    await ada.press("End match");
    await ada.confirm();
    await ada.find("button", "Play again").waitFor();
    await ada.press("Back to party");
  }

  it("lets the host end a match whose screen fails, and go back to the lobby", async () => {
    const ada = await host();
    for (const flaw of ["render", "tell", "play", "paint"]) {
      await start(ada, flaw);
      if (flaw !== "render") await move(ada, "Nudge");
      await endAndLeave(ada);
      await assertReported(flaw);
    }
    await ada.page.addInitScript("globalThis.flaw = 'load'");
    await ada.page.reload();
    await ada.press("Start game");
    await endAndLeave(ada);
    await assertReported("load");
  });

  it("tells the player and the TV of its rules' fault, and plays on without its extras", async () => {
    const ada = await host();
    const tv = await browsers.open("small tv", `${server.url}tv/${ada.code}`);
    await tv.sees("Shaky");
    await start(ada, "rules");
    await move(ada, "Poke");
    for (const screen of [ada, tv]) await screen.sees(FAULT);
    await ada.find("button", "Play again").waitFor();
    await ada.press("Back to party");

    await start(ada, "extras");
    await tv.page.locator("canvas").waitFor();
    await move(ada, "Nudge");
    await ada.press("Poke");
    for (const screen of [ada, tv]) await screen.sees("The winner is", "region", "Result");
    await ada.sees("Keenest");
    await assertReported("extras", "awards", "remarks");
  });
});
