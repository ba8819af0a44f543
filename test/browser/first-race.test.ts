import assert from "node:assert/strict";
import { useBrowser } from "../support/browser.ts";
import { until } from "../support/until.ts";

describe("A first Space Race, in Chromium", () => {
  const browsers = useBrowser();

  it("goes from the home page to the podium, with a phone, a reload and two watchers", async () => {
    const ada = await (await browsers.open("small")).createParty("Ada", "34", "Friday Night");
    await ada.press("Start game");
    await ada.sees("You need 1 more player(s)! Invite friends, or add a bot.", "alert");

    const ben = await browsers.open("phone");
    assert.equal(await ben.page.evaluate(() => isSecureContext), false);
    const typedCode = ` ${ada.code.slice(0, 3)}-${ada.code.slice(3)} `.toLowerCase();
    await ben.fill({ "Your name": "Ben", "Your age": " 12 ", "Party code": typedCode });
    await ben.enter("Join");
    await ben.sees("Friday Night", "heading");
    const cy = await (await browsers.open("small", `p/${ada.code}`)).join("Cy", "4");
    await cy.sees("does not meet the age requirements", "alert");
    await cy.sees("This game is for ages 5 and up. Watch and cheer", "alert");
    await ada.sees("Ben", "list", "Players");
    await ada.sees("Cy", "list", "Audience");

    await ben.fill({ Snack: "Fruit salad", Cost: "£20,90" });
    await ben.press("Add snack");
    await ada.sees(/Fruit salad provided by Ben\s*£20.90/, "list", "Snacks");
    await ada.sees("A total of 2 snack(s) are recommended for the game.");

    await Promise.all([ben.sees("Play!"), ada.press("Start game")]);
    await ada.press("Roll dice");
    await cy.sees(/Ada rolls \d and \d/, "log", "Game log");
    assert.equal(await cy.find("button", "Roll dice").count(), 0);

    await ben.page.reload();
    await ben.sees(/Ada rolls \d and \d/, "log", "Game log");
    await ben.sees("Your turn!");
    assert.ok(await ben.fits(ben.find("button", "Roll dice")));
    assert.ok(await ben.fits(ben.page.locator("canvas")));

    const watchLink = (await ada.find("link", "Watch link").getAttribute("href")) ?? "";
    const stranger = await browsers.open("small", watchLink);
    await stranger.sees(/Ada rolls/, "log", "Game log");
    await ada.sees("2 watching");
    assert.ok(!(await stranger.page.content()).includes(ada.code));
    await cy.page.close();

    await Promise.all([ada.playOn("Roll dice"), ben.playOn("Roll dice")]);
    const { result } = await browsers.server.record(watchLink.split("/").at(-1) ?? "");
    const verdict = {
      "": "Nobody won!",
      "0": "The winner is Ada!",
      "1": "The winner is Ben!",
      "0,1": "The winners are Ada and Ben!",
    }[String(result?.winners)];
    assert.ok(verdict);
    for (const screen of [ada, ben, stranger]) await screen.sees(verdict, "region", "Result");
    assert.equal(await ben.find("button", "Play again").count(), 0);

    await ben.enter("Back to party");
    await ben.sees(verdict);
    assert.ok(await ada.find("region", "Result").isVisible());
    await ada.press("Play again");
    await ben.sees("Round 1");
  });

  it("keeps a roll out of the table and the log until the dice have landed", async () => {
    const ada = await (await browsers.open("small")).createParty("Ada");
    await ada.press("Add bot");
    await ada.press("Start game");
    await ada.page.locator("canvas").waitFor();

    // Read in the very frame that starts the animation, so that no timing is involved.
    const during = ada.page.evaluate(
      () =>
        new Promise<string>((resolve) => {
          new MutationObserver(() => {
            if (document.body.innerText.includes("on the move")) resolve(document.body.innerText);
          }).observe(document.body, { subtree: true, childList: true, characterData: true });
        }),
    );
    await ada.press("Roll dice");
    assert.match(await during, /Ada\s+You\s+0\s[^\t]*\t60/);
    assert.doesNotMatch(await during, /Ada rolls/);
    await ada.sees(/Ada rolls/, "log", "Game log");
  });

  it("takes a watcher along when the host resets, and tells them when the host ends it", async () => {
    const ada = await (await browsers.open("small")).createParty("Ada");
    await ada.press("Add bot");
    await ada.press("Start game");
    const first = (await ada.find("link", "Watch link").getAttribute("href")) ?? "";
    const stranger = await browsers.open("small", first);
    await stranger.sees("Round 1");

    await ada.pressInMenu("Reset game");
    await ada.confirm();
    await until(() => stranger.page.url() !== first);
    await ada.sees("1 watching");
    await ada.pressInMenu("End match");
    await ada.confirm();
    await stranger.sees("The match was ended early", "region", "Result");
  });
});
