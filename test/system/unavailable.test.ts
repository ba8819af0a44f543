import assert from "node:assert/strict";
import { useBrowser } from "../support/browser.ts";

const LACKS_RULES = "This server lacks the rules that this match was played by.";

const TURN_INTO_CHESS = [
  "UPDATE matches SET setup = json_set(setup, '$.game', 'chess')",
  "UPDATE sittings SET document = json_set(document, '$.gameId', 'chess')",
  "UPDATE parties SET document = json_set(document, '$.gameId', 'chess', '$.sittings[0].gameId', 'chess')",
];

describe("A match whose rules are not here, in Chromium", () => {
  const browsers = useBrowser();
  const { server } = browsers;

  it("is not checked by other rules, says what is wrong, and lets the party go on", async () => {
    const before = await (await browsers.open("small")).createParty("Ada");
    await before.skipAnimations();
    await before.press("Add bot");
    await before.page.route(/api\/matches\/[^/]+$/, async (route) => {
      const record = (await (await route.fetch()).json()) as object;
      await route.fulfill({ json: { ...record, rulesVersion: 9 } });
    });
    await before.press("Start game");
    await before.pressInMenu("End match");
    await before.confirm();
    await before.sees(LACKS_RULES, "region", "Result");
    await before.press("Play again");
    await before.find("button", "Menu").waitFor();
    await before.find("region", "Result").waitFor({ state: "detached" });

    const { code } = before;
    const { origins } = await before.page.context().storageState();
    await before.page.close();
    await server.restart();
    for (const statement of TURN_INTO_CHESS) server.sql(statement);
    // The server has a new port, and so the browser's storage has a new origin.
    const moved = origins.map((it) => ({ ...it, origin: new URL(server.url).origin }));
    const storageState = { cookies: [], origins: moved };

    const tv = await browsers.open("small tv", `tv/${code}`);
    await tv.sees(LACKS_RULES);
    const stranger = await browsers.open("small");
    // Only open matches are listed, so this is a list from a cluster where another node has chess.
    const json = server.sql("SELECT id, 'chess' AS game, 2 AS players FROM matches LIMIT 1");
    await stranger.page.route(/api\/matches$/, (route) => route.fulfill({ json }));
    await stranger.page.reload();
    await stranger.page.getByRole("link", { name: /chess/ }).click();
    await stranger.sees(LACKS_RULES);
    assert.equal(await stranger.find("button", "End match").count(), 0);

    const ada = await browsers.open("small", `p/${code}`, { storageState });
    await ada.press("Continue as Ada");
    await ada.sees(LACKS_RULES);
    await ada.press("Back to party");
    await ada.sees(/chess\W* is under way/);
    await ada.press("Go to the match");
    await ada.press("End match");
    await ada.confirm();
    await tv.sees("Space Race", "heading");
    await ada.press("Back to party");
    const history = ada.page.getByRole("listitem", { includeHidden: true });
    await history.filter({ hasText: "chess" }).nth(1).waitFor({ state: "attached" });
    await ada.press("Start game");
    await ada.find("log", "Game log").waitFor({ state: "attached" });
  });
});
