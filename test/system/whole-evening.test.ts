import assert from "node:assert/strict";
import { useBrowser } from "../support/browser.ts";
import { joinWithoutPage } from "../support/company.ts";
import type { Screen } from "../support/screens.ts";

describe("A whole evening, in Chromium", () => {
  const browsers = useBrowser();

  it("takes eight people through Pictionary and two Space Races, with the seats rotating", async () => {
    const clipboard = { permissions: ["clipboard-read", "clipboard-write"] };
    const host = await browsers.open("small", "", clipboard);
    await host.createParty("Ioannis", "34", "Friends Gathering");
    const arrive = async (name: string, age = "30") =>
      (await browsers.open("phone", `p/${host.code}`)).join(name, age);
    const child = await arrive("Kit", "6");
    const adrian = await arrive("Adrian");
    await adrian.addLocalPlayer("Bea");
    // Seven boards at once would only test this machine.
    for (const name of ["Cy", "Di", "Ed", "Flo"]) await joinWithoutPage(browsers, host.code, name);

    await adrian.fill({ Snack: "Fruit salad", Cost: "8.03" });
    await adrian.press("Add snack");
    await adrian.sees("Ioannis pays Adrian £1.15", "list", "Who pays whom");
    await adrian.sees("Flo pays Adrian £1.14", "list", "Who pays whom");
    await adrian.press("Bring a table-top game");
    await adrian.fill({
      Title: "Pictionary",
      "Minimum players": "2",
      "Maximum players": "2",
      "Minimum age": "8",
      "Duration (minutes)": "90",
      "Rating (%)": "101",
    });
    await adrian.press("Add game");
    await adrian.sees("Rating percentage not valid. Setting to 0.", "alert");

    await host.pickGame("Pictionary");
    await child.sees("does not meet the age requirements", "alert");
    await adrian.sees(/Bea.*1st in line/, "list", "Audience");
    await Promise.all([child.sees("Play!"), host.press("Start game")]);
    await child.sees(/0:0[1-9]|0:[1-5]\d/, "timer", "Time played");
    await host.find("checkbox", "Ioannis").check();
    await host.press("Name the winner");
    await child.sees("The winner is Ioannis!", "region", "Result");
    await host.enter("Back to party");
    await host.press("Copy details");
    await host.sees("Copied!");
    assert.deepEqual((await host.page.evaluate(() => navigator.clipboard.readText())).split("\n"), [
      "Theme: Friends Gathering",
      "Board game: Pictionary",
      "Players:",
      "Ioannis",
      "Adrian",
      "Snacks:",
      "Fruit salad provided by Adrian",
      "The winner is Ioannis!",
    ]);

    await host.pickGame("Space Race");
    await host.unfold("Options");
    await host.find("switch", "Single step").click();
    await host.fill({ Fuel: "5" });
    await host.page.keyboard.press("Enter");
    for (const screen of [host, adrian]) await screen.skipAnimations();
    await Promise.all([host.sees("Play!"), host.press("Start game")]);
    await child.page.close();
    assert.deepEqual(await racers(host), ["Kit", "Bea", "Cy", "Di", "Ed", "Flo"]);
    await host.sees("You are watching");
    await adrian.playOn("Roll dice");

    await host.press("Play again");
    await host.sees("Ioannis", "table", "Players");
    assert.deepEqual(await racers(host), ["Ioannis", "Adrian", "Bea", "Cy", "Di", "Ed"]);
    await adrian.sees("Your turn, Adrian!");
    await adrian.playOn("Roll dice");
    await host.find("region", "Result").waitFor();
    await host.enter("Back to party");
    await host.sees(/Ioannis [3-6] points/, "list", "Scoreboard");
    await host.unfold("Games played");
    assert.equal(await host.find("list", "Games played").getByRole("listitem").count(), 3);
  });

  it("lets the controls follow whose turn it is, for six people round one laptop", async () => {
    const laptop = await (await browsers.open("small")).createParty("One");
    const names = ["One", "Two", "Three", "Four", "Five", "Six"];
    for (const name of names.slice(1)) await laptop.addLocalPlayer(name);
    await laptop.page.reload();
    await laptop.skipAnimations();
    await laptop.press("Start game");
    for (const name of names) {
      await laptop.sees(`Your turn, ${name}!`);
      await laptop.press("Roll dice");
    }
    await laptop.sees("Six rolls", "log", "Game log");
    await laptop.sees("0 watching");
  });
});

async function racers(screen: Screen): Promise<string[]> {
  await screen.find("table", "Players").waitFor();
  return screen.find("table", "Players").locator("bdi").allTextContents();
}
