import assert from "node:assert/strict";
import { useBrowser } from "../support/browser.ts";
import { hostWithGuests } from "../support/company.ts";
import { doubleTap } from "../support/double-tap.ts";
import { createParty } from "../support/guests.ts";
import { PICTIONARY } from "../support/party.ts";
import { until } from "../support/until.ts";

describe("Stray taps, in Chromium", () => {
  const browsers = useBrowser();

  it("takes back one snack for a double tap, and offers each one back", async () => {
    const ada = await (await browsers.open("phone")).createParty("Ada");
    for (const snack of ["Crisps", "Grapes", "Olives"]) {
      await ada.fill({ Snack: snack, Cost: "2" });
      await ada.press("Add snack");
      await ada.sees(snack, "list", "Snacks");
    }
    const snacks = () => ada.find("list", "Snacks").locator("bdi").allTextContents();
    const landedOn = await doubleTap(ada, ada.find("button", "Take back Crisps"), () =>
      ada.sees("Took back Crisps."),
    );
    assert.equal(landedOn, "Take back Grapes");
    await ada.press("Take back Olives");
    await ada.sees("Took back Olives.");
    assert.deepEqual(await snacks(), ["Grapes"]);
    await ada.find("button", "Start game").click({ trial: true });
    await ada.find("tab", "Chat").click({ trial: true });

    const undo = (snack: string) =>
      ada.tap(
        ada.find("listitem").filter({ hasText: snack }).getByRole("button", { name: "Undo" }),
      );
    await ada.page.context().setOffline(true);
    await ada.sees("Reconnecting…");
    await undo("Crisps");
    await ada.sees("The server cannot be reached", "alert");
    await ada.page.context().setOffline(false);
    await ada.find("alert").waitFor({ state: "detached" });
    await undo("Crisps");
    await undo("Olives");
    await until(async () => (await snacks()).join() === "Crisps,Grapes,Olives");
    await ada.find("button", "Undo").waitFor({ state: "detached" });
  });

  it("takes a quick second tap in the same spot, on a control that has been scrolled there", async () => {
    const ada = await (await browsers.open("phone")).createParty("Ada");
    await ada.page.setViewportSize({ width: 390, height: 400 });
    const addBot = ada.find("button", "Add bot");
    const { x } = (await addBot.boundingBox())!;
    for (const control of [ada.page.getByText("Party settings", { exact: true }), addBot]) {
      const y = await control.evaluate((node) => {
        scrollBy({ top: node.getBoundingClientRect().top - 180, behavior: "instant" });
        return node.getBoundingClientRect().top;
      });
      assert.equal(Math.round(y), 180);
      await ada.page.touchscreen.tap(x + 20, y + 15);
    }
    await ada.sees("Bleep", "list", "Players");
  });

  it("places one bet for a double tap on a shared phone", async () => {
    const phone = await (await browsers.open("phone")).createParty("Ada");
    await phone.addLocalPlayer("Ben");
    await phone.skipAnimations();
    await phone.pickGame("Blackjack");
    await phone.press("Start game");
    await phone.sees("Your turn, Ada!");
    const bet = phone.page.getByRole("button", { name: "Place bet", disabled: false });
    const landedOn = await doubleTap(phone, bet, async () => {
      await phone.sees("Your turn, Ben!");
      await bet.waitFor();
    });
    assert.equal(landedOn, "Place bet");

    const field = phone.find("textbox", "Bet");
    const before = Number(await field.inputValue());
    await doubleTap(phone, phone.find("button", "Bet more"));
    await until(async () => Number(await field.inputValue()) === before + 20);
    await phone.tap(bet);
    await phone.sees(`Ben bets ${before + 20}`, "log", "Game log");
  });

  it("does one thing for a double click on Approve, Pause, End match and Name the winner", async () => {
    const {
      ada,
      guests: [ben, cy, di],
    } = await hostWithGuests(browsers, "small", "Ben", "Cy", "Di");
    await doubleTap(ada, ada.find("button", "Add bot"));
    await until(() => ben.lobby.state.members.filter(({ isBot }) => isBot).length === 2);

    for (const guest of [cy, di]) await guest.lobby.close();
    await until(() => ben.lobby.state.members.filter(({ isOnline }) => !isOnline).length === 2);
    for (const name of ["Cy", "Di"]) await ben.claim(name);
    await ada.sees("play as Cy");
    const approve = ada.find("button", "Approve");
    assert.equal(await doubleTap(ada, approve, () => ada.sees("play as Di")), "Approve");
    await ada.press("Decline");
    await approve.waitFor({ state: "detached" });

    await ben.lobby.do("bring-game", PICTIONARY);
    await ada.pickGame("Pictionary");
    await ada.press("Start game");
    const resume = ada.find("button", "Resume");
    assert.equal(
      await doubleTap(ada, ada.find("button", "Pause"), () => resume.waitFor()),
      "Resume",
    );
    // A key is no tap, however soon it comes.
    await resume.press("Enter");
    await ada.find("button", "Pause").waitFor();

    const answer = ada.find("button", "End it");
    await doubleTap(ada, ada.find("button", "End match"), () => answer.waitFor(), answer);
    await ada.page.keyboard.press("Enter");
    await answer.waitFor({ state: "detached" });

    await ada.tap(ada.find("checkbox", "Ben"));
    const again = ada.find("button", "Play again");
    await doubleTap(ada, ada.find("button", "Name the winner"), () => again.waitFor(), again);
    await ada.enter("Back to party");
    await ada.sees("The winner is Ben!");
  });

  it("stays where someone is typing when the host picks a game that they are too young for", async () => {
    const host = await createParty(browsers.server);
    await host.lobby.do("bring-game", PICTIONARY);
    const kit = await (await browsers.open("phone", `p/${host.membership.code}`)).join("Kit", "6");
    const field = await kit.reach("textbox", "Message");
    await field.click();
    await host.lobby.do("pick-game", { gameId: host.lobby.state.games.at(-1)?.id });
    await kit.page.getByText("does not meet the age requirements").waitFor({ state: "attached" });
    assert.ok(await kit.fits(field));
  });
});
