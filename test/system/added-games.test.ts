import assert from "node:assert/strict";
import { join } from "node:path";
import { PNG } from "pngjs";
import { build, copyOf, DASH, edit, STARTER } from "../support/added-games.ts";
import { useBrowser } from "../support/browser.ts";
import { serveCommand, type ServingCommand } from "../support/command.ts";
import { temporaryFolder } from "../support/folders.ts";
import type { Screen } from "../support/screens.ts";
import { until } from "../support/until.ts";

const fetchedBy = ({ page }: Screen) =>
  page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .map(({ name }) => name)
      .join("\n"),
  );

describe("An added game, in a page", () => {
  const browsers = useBrowser();
  const games = temporaryFolder();
  const sources = copyOf(STARTER);
  let server: ServingCommand;
  before(() =>
    Promise.all([build(sources, join(games, "a")), build(copyOf(DASH), join(games, "b"))]),
  );
  beforeEach(async () => void (server = await serveCommand({ GAMES: games })));
  afterEach(() => server.stop());

  it("is fetched when it is picked, without PixiJS, and an old tab takes its next build", async () => {
    const ada = await (await browsers.open("small", server.url)).createParty("Ada");
    assert.doesNotMatch(await fetchedBy(ada), /games\/last-biscuit|\/screen-/);
    await ada.pickGame("Last Biscuit");
    await ada.press("Add bot");
    await ada.press("Start game");
    const plate = ada.page.getByRole("img", { name: /^\d+ left$/ });
    assert.equal(await plate.evaluate((it) => getComputedStyle(it).display), "flex");
    await ada.putLessonAway();

    await server.stop();
    edit(join(sources, "en.ts"), "`Take ${", "`Grab ${");
    await build(sources, join(games, "a"));
    server = await serveCommand({ GAMES: games, PORT: `${server.port}`, DATA_DIR: server.dataDir });
    await ada.find("button", "Grab 1").waitFor();
    assert.doesNotMatch(await fetchedBy(ada), /pixi/);
    await ada.playOn("Grab 1");
    await ada.sees("Fairness check passed", "region", "Result");
  });

  it("has its picture and its words in Swedish, and paints with all of the host's PixiJS", async () => {
    const swede = await browsers.open("small", server.url, { locale: "sv-SE" });
    await swede.sees("Spring fort.");
    await swede.page.locator(".dash-picture circle").waitFor();

    const ada = await (await browsers.open("small", server.url)).createParty("Ada");
    await ada.pickGame("Dash");
    await ada.press(/^Far/);
    await ada.press("Add bot");
    await ada.press("Start game");
    await ada.sees("To 60");
    await ada.putLessonAway();
    await until(async () => {
      const { data } = PNG.sync.read(await ada.page.locator("canvas").screenshot());
      return ["00ff00ff00ff00ff", "ff00ffffff00ffff"].every((it) => data.includes(it, 0, "hex"));
    });
    assert.match(await fetchedBy(ada), /pixi/);
    await ada.page.keyboard.down("ArrowRight");
    await ada.sees(/The winner is\W*Ada/, "region", "Result");
  });
});
