import assert from "node:assert/strict";
import { itemAt, range } from "../../shared/lists.ts";
import { TABLE_TOP_PLAYERS, TEXT_LIMITS } from "../../shared/limits.ts";
import { useBrowser } from "../support/browser.ts";
import { Fitting, resize } from "../support/fitting.ts";
import type { Guest } from "../support/guests.ts";
import type { Screen } from "../support/screens.ts";
import {
  handOver,
  letIn,
  longestTitle,
  openEmptyParty,
  openPhone,
  openTv,
  ORDINARY_NAMES,
  SWEEP_LIMIT_MS,
  widestName,
  WIDEST_CODE,
} from "./full-house.ts";

describe("Everything fits at a party", () => {
  const browsers = useBrowser();
  const { server } = browsers;
  beforeEach(function () {
    this.currentTest?.timeout(SWEEP_LIMIT_MS);
  });

  it("at the door", async () => {
    const fitting = new Fitting();
    await openEmptyParty(server);
    const host = itemAt(await letIn(server, [widestName(1)]), 0);
    const phone = await openPhone(browsers, "");
    await phone.press("Create party");
    await phone.find("alert").waitFor();
    await fitting.onPhone(phone, "home");
    await phone.page.goto("p/BBBBB");
    await phone.sees("No party has that code");
    await fitting.onPhone(phone, "a wrong code");
    await phone.page.goto(`p/${WIDEST_CODE}`);
    await phone.fill({ "Your name": widestName(1), "Your age": "30" });
    await phone.press("Join");
    await phone.find("alert").waitFor();
    await fitting.onPhone(phone, "an invitation");

    const tv = await openTv(browsers);
    await host.lobby.do("hide-code", { on: true });
    await tv.sees("Ask the host for the code.");
    await fitting.onTv(tv, "a hidden code");
    await host.lobby.do("disconnect-screens");
    await tv.sees("no longer connected");
    await fitting.onTv(tv, "a notice");

    await host.lobby.close();
    await phone.press("Join");
    await phone.tap(phone.page.locator("button[value=claim]"));
    await phone.find("button", "Cancel").waitFor();
    await fitting.onPhone(phone, "claiming the host's membership");
    fitting.assertAllFit();
  });

  it("with ordinary names, from an empty room to a knock-out of six", async () => {
    const fitting = new Fitting();
    await openEmptyParty(server);
    const tv = await openTv(browsers);
    await tv.sees("The first to join becomes the host.");
    await fitting.onTv(tv, "an empty room");

    const guests = await letIn(server, ORDINARY_NAMES.slice(0, -1));
    const host = itemAt(guests, 0);
    const phone = await (await openPhone(browsers)).join(itemAt(ORDINARY_NAMES, guests.length));
    await tv.sees("Siobhán");
    assert.equal(await tv.find("list", "Snacks").count(), 0, "No panel is empty");
    await fitting.onTv(tv, "nine people");

    await host.lobby.do("add-snack", { description: "Crisps", cost: "2.50" });
    for (const guest of guests.slice(-3)) await guest.lobby.do("play-next", { on: false });
    await bringGame(host, "Chess", 2);
    await host.lobby.do("start-knock-out");
    await tv.sees("Final", "group", "Knock-out");
    await fitting.onTv(tv, "a knock-out of six");
    await phone.openTab("Games");
    await fitting.onPhone(phone, "a knock-out of six");
    await staysClearOfTheChat(phone);

    await host.lobby.do("start");
    await tv.find("timer").waitFor();
    await fitting.onTv(tv, "a bout's clock");
    await nameWinners(host, 1);
    await phone.find("region", "Result").waitFor();
    await fitting.onPhone(phone, "a bout's result");
    fitting.assertAllFit();
  });

  it("with the widest names, and more people than a TV shows", async () => {
    const fitting = new Fitting();
    await openEmptyParty(server);
    const guests = await letIn(server, range(29).map(widestName));
    const host = itemAt(guests, 0);
    const phone = await (await openPhone(browsers)).join(widestName(29));
    const tv = await openTv(browsers);
    const faces = tv.page.locator(".crowd bdi");
    await faces.nth(29).waitFor();
    await fitting.onTv(tv, "thirty people");

    await letIn(
      server,
      range(4).map((at) => widestName(30 + at)),
    );
    await bringGame(host, longestTitle(1), TABLE_TOP_PLAYERS.max);
    for (const at of range(8))
      await itemAt(guests, at).lobby.do("add-snack", {
        description: longestTitle(at),
        cost: "9999.99",
      });
    await host.lobby.do("say", {
      text: longestTitle(1).repeat(TEXT_LIMITS.message / TEXT_LIMITS.title),
    });
    await host.lobby.do("start");
    await tv.find("timer").waitFor();
    await tv.sees("+4", "list", "Players");
    assert.equal(await faces.count(), 30);
    await fitting.onTv(tv, "a table-top clock");
    await nameWinners(host, 4);
    await phone.find("region", "Result").waitFor();
    await fitting.onPhone(phone, "a table-top result");
    await tv.find("list", "Scoreboard").waitFor();
    await fitting.onTv(tv, "scores and snacks");

    await host.lobby.do("pick-game", { gameId: "quidditch" });
    await host.lobby.do("start-knock-out");
    await tv.sees("Final", "group", "Knock-out");
    await fitting.onTv(tv, "a knock-out of many");
    await handOver(host, widestName(29));
    await phone.enter("Back to party");
    await phone.find("button", "Start game").waitFor();
    await phone.page
      .locator("details")
      .evaluateAll((all) => all.forEach((it) => it.toggleAttribute("open")));
    for (const tab of ["Party", "Games", "Snacks", "Chat", "Scores"]) {
      await phone.openTab(tab);
      await fitting.onPhone(phone, `the fullest lobby's ${tab}`);
    }
    fitting.assertAllFit();
  });

  it("in the host's dialogs, questions and prompts", async () => {
    const fitting = new Fitting();
    await openEmptyParty(server);
    const phone = await (await openPhone(browsers)).join(widestName(1));
    const other = itemAt(await letIn(server, [widestName(2)]), 0);
    await other.lobby.do("bring-game", gameFor(longestTitle(1), 2));
    await other.lobby.do("add-snack", { description: "Crisps", cost: "9999.99" });
    for (const opener of [
      "Bring a table-top game",
      "Add a player on this device",
      /^More for .?W+2/,
      "Leave party",
    ]) {
      await phone.press(opener);
      await phone.page.locator("dialog[open]").waitFor();
      await fitting.onPhone(phone, String(opener).replace(/\W+/g, " "));
      await phone.page.keyboard.press("Escape");
    }

    await phone.fill({ Snack: longestTitle(1), Cost: "1" });
    await phone.press("Add snack");
    await phone.press(/^Take back 1 Extra/);
    await phone.find("button", "Undo").waitFor();
    await fitting.onPhone(phone, "Undo");
    await phone.pickGame("Blackjack");
    await phone.unfold("Options");
    await fitting.onPhone(phone, "Blackjack's options");

    await phone.pickGame(longestTitle(1));
    await phone.press("Start game");
    await phone.find("checkbox").first().check();
    await fitting.onPhone(phone, "a table-top game");
    await other.lobby.close();
    await other.claim(widestName(2));
    await phone.find("button", "Approve").waitFor();
    await fitting.onPhone(phone, "a claim", ".prompt");
    fitting.assertAllFit();
  });
});

function gameFor(title: string, players: number): object {
  return {
    title,
    minPlayers: "2",
    maxPlayers: String(players),
    minAge: "6",
    minutes: "30",
    rating: "90",
  };
}

async function bringGame(host: Guest, title: string, players: number): Promise<void> {
  await host.lobby.do("bring-game", gameFor(title, players));
  await host.lobby.do("pick-game", { gameId: host.lobby.state.games.at(-1)?.id });
}

async function nameWinners({ lobby, matchId }: Guest, count: number): Promise<void> {
  const memberIds = lobby.state.sitting?.players.slice(0, count).map(({ memberId }) => memberId);
  await lobby.do("name-winners", { matchId, memberIds });
}

/** On a laptop, and above a phone's keyboard, with the field at the very foot of the screen. */
async function staysClearOfTheChat(phone: Screen): Promise<void> {
  const field = await phone.reach("textbox", "Message");
  await field.focus();
  for (const size of [
    { width: 1440, height: 500 },
    { width: 900, height: 500 },
    { width: 360, height: 300 },
  ]) {
    await resize(phone.page, size);
    const isClear = await field.evaluate((input) => {
      scrollBy(0, input.getBoundingClientRect().bottom - innerHeight);
      const { left, top } = input.getBoundingClientRect();
      return document.elementFromPoint(left + 12, top + 12) === input;
    });
    assert.ok(isClear, `The Start bar covers the chat's field at ${size.width} px`);
  }
}
