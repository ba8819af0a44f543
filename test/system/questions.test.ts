import assert from "node:assert/strict";
import { useBrowser } from "../support/browser.ts";
import { hostWithGuests } from "../support/company.ts";
import { createParty } from "../support/guests.ts";
import type { Screen } from "../support/screens.ts";
import { until } from "../support/until.ts";

describe("Questions before a loss, in Chromium", () => {
  const browsers = useBrowser();

  /** Presses the control, reads the loss, and declines by the key that a hasty hand would press. */
  async function declines(screen: Screen, press: () => Promise<void>, loss: string | RegExp) {
    const before = browsers.server.stored();
    await press();
    await screen.sees(loss, "alertdialog");
    assert.equal(await screen.page.locator(":focus").textContent(), "Cancel");
    await screen.page.keyboard.press("Enter");
    await screen.find("alertdialog").waitFor({ state: "detached" });
    assert.deepEqual(browsers.server.stored(), before);
  }

  it("asks before a match is reset or ended, and tells the others who did it", async () => {
    const ada = await (await browsers.open("phone")).createParty("Ada");
    const ben = await (await browsers.open("small", `p/${ada.code}`)).join("Ben");
    await ada.pickGame("Real Mower Race");
    await ada.press("Start game");
    await ada.find("button", "Register").waitFor();
    await declines(ada, () => ada.pressInMenu("Reset game"), "in this match is lost");
    await declines(ada, () => ada.pressInMenu("Leave party"), "Ada loses their seat");
    await ada.pressInMenu("Reset game");
    await ada.confirm();
    await ben.sees("Ada reset the game.");
    await ada.pressInMenu("End match");
    await ada.confirm("Nobody wins");
    await ben.sees("Ada ended the match.", "region", "Result");
  });

  it("asks before anything that ends a knock-out or somebody's place in it", async () => {
    const {
      ada,
      guests: [ben],
    } = await hostWithGuests(browsers, "small", "Ben", "Cy", "Di", "Ed");
    await ada.reach("button", "Hold a knock-out");
    assert.equal(await ada.find("heading", "Knock-out").count(), 0);
    await bringChess(ada);
    await ada.pickGame("Chess");
    await ada.find("heading", "Knock-out").waitFor();
    await ada.press("Hold a knock-out");
    await ada.find("button", "Call it off").waitFor();

    await declines(ada, () => ada.pickGame("Blackjack"), "bracket is lost");
    assert.ok(await ada.find("radio", "Chess").isChecked());
    await declines(ada, () => ada.press("Call it off"), "bracket is lost");
    await declines(
      ada,
      async () => ada.tap(await ada.reach("switch", "Play next")),
      "Ada drops out",
    );
    assert.ok(await ada.find("switch", "Play next").isChecked());
    await declines(ada, () => ada.press("Leave party"), "Ada drops out");
    await ada.press("Edit Chess");
    await declines(ada, () => ada.press("Take the game back"), /leave the party.*bracket is lost/);
    await ada.press("Close");

    await ada.press("More for Ben");
    await ada.press("Swap out");
    await ada.confirm("Ben drops out");
    await until(() => ben.lobby.state.bracket[0]?.winnerId === ben.lobby.state.hostId);
    await ada.pickGame("Blackjack");
    await ada.confirm("Switch to Blackjack?");
    await until(() => ben.lobby.state.gameId === "blackjack");
  });

  it("names what a host would lose, and gives the role back while its taker is away", async () => {
    const {
      ada,
      guests: [ben, cy],
    } = await hostWithGuests(browsers, "small", "Ben", "Cy");
    await ben.lobby.do("add-snack", { description: "Crisps", cost: "6" });
    await ada.unfold("Party settings");
    await declines(ada, () => ada.press("Change the code"), "stop working for good");
    await declines(ada, () => ada.press("Disconnect the TVs"), "Every TV stops");
    await declines(ada, () => ada.press("Delete the party"), "deleted for everybody");

    const oldCode = ada.code;
    await ada.press("More for Cy");
    await ada.press("Remove from the party");
    await ada.find("switch", "Lock the party too").check();
    await ada.find("switch", "Change the code too").check();
    await ada.confirm("Cy still owes £2.00");
    await until(() => ben.lobby.state.isLocked && ben.lobby.state.code !== oldCode);
    await until(() => !cy.lobby.isOpen);
    assert.equal(cy.lobby.state.code, oldCode);
    await declines(
      ada,
      () => ada.press("Leave party"),
      /Ada stops being the host.*Ada still owes £2.00.*paid to Ben.*locked/,
    );

    await ben.lobby.close();
    await ada.sees(/Ben\s+Offline/);
    await ada.press("More for Ben");
    await ada.press("Make host");
    await ada.confirm("Ben is offline");
    await ada.press("Take back the host role");
    await ada.sees("Party settings");
  });

  it("lets a table-top game and its latest result be corrected", async () => {
    const {
      ada,
      guests: [ben],
    } = await hostWithGuests(browsers, "small", "Ben");
    await bringChess(ada);
    const card = (title: string) => ada.page.locator(".game", { hasText: title });
    assert.doesNotMatch(await card("Chess").innerText(), /Rated/);
    await ada.press("Edit Chess");
    await ada.fill({ Title: "Ludo", "Maximum players": "4" });
    await ada.press("Save");
    await card("Ludo").getByText("2–4 players").waitFor();

    await ada.pickGame("Ludo");
    await ada.press("Start game");
    await ada.tap(ada.find("checkbox", "Ada"));
    await declines(ada, () => ada.press("Nobody won"), "You have ticked Ada");
    await ada.press("Name the winner");
    await ada.press("Correct the result");
    for (const name of ["Ada", "Ben"]) await ada.tap(ada.find("dialog").getByText(name));
    await ada.press("Name the winner");
    await ada.sees("The winner is Ben!", "region", "Result");
    await ada.enter("Back to party");
    await ben.lobby.ask("leave").catch(() => undefined);
    await ada.sees(/Ben \(has left\) 3 points/, "list", "Scoreboard");
    await ada.press("Correct the result");
    await ada.press("Nobody won");
    await ada.confirm("You have ticked Ben");
    await ada.sees(/Ben \(has left\) 0 points/, "list", "Scoreboard");
  });

  it("hides the code in every lobby until it is asked for", async () => {
    const host = await createParty(browsers.server);
    const { code } = host.membership;
    const ben = await (await browsers.open("small", `p/${code}`)).join("Ben");
    await host.lobby.do("hide-code", { on: true });
    await ben.find("button", "Show the code").waitFor();
    assert.ok(!(await ben.page.content()).includes(code));
    assert.equal(await ben.page.locator(".qr-code").count(), 0);
    await ben.press("Show the code");
    await ben.sees(`p/${code}`);
    await host.lobby.do("change-code");
    await ben.find("button", "Show the code").waitFor();
  });
});

/** With no rating. */
async function bringChess(owner: Screen): Promise<void> {
  await owner.press("Bring a table-top game");
  await owner.fill({
    Title: "Chess",
    "Minimum players": "2",
    "Maximum players": "2",
    "Minimum age": "6",
    "Duration (minutes)": "30",
  });
  await owner.press("Add game");
}
