import assert from "node:assert/strict";
import { itemAt, range } from "../../shared/lists.ts";
import { faultsOn } from "../support/axe.ts";
import { useBrowser } from "../support/browser.ts";
import { Fitting, resize } from "../support/fitting.ts";
import { PICTIONARY } from "../support/party.ts";
import type { Screen } from "../support/screens.ts";
import { letIn, longestTitle, openEmptyParty, openPhone, ORDINARY_NAMES } from "./full-house.ts";

describe("A phone's lobby", () => {
  const browsers = useBrowser();
  const { server } = browsers;

  /** The phone is the host's. */
  async function roomOfTen() {
    await openEmptyParty(server);
    const phone = await (await openPhone(browsers)).join("Ingrid");
    const guests = await letIn(server, ORDINARY_NAMES);
    await phone.sees("Siobhán");
    return { phone, guest: itemAt(guests, 0) };
  }

  it("says at first sight who is here, what is next and what to do, under the longest theme", async () => {
    await openEmptyParty(server);
    const host = await (await openPhone(browsers)).join("Ingrid");
    await letIn(server, ORDINARY_NAMES.slice(0, -1));
    // The last to come is in the audience, and is told why.
    const guest = await (await openPhone(browsers)).join("Siobhán");
    await host.sees("Siobhán");

    for (const [game, mode] of [
      ["Space Race", "Mutiny"],
      ["Quidditch", "Beaters"],
      ["Yes, But", undefined],
    ] as const) {
      await host.pickGame(game);
      await host.openTab("Party");
      for (const phone of [host, guest]) {
        await phone.page.locator(".up-next", { hasText: game }).waitFor();
        assert.equal(await phone.page.locator("h1").innerText(), longestTitle(1));
        assert.equal(await peopleInSight(phone), 10, game);
        assert.ok(await phone.fits(phone.find("tablist")));
      }
      assert.ok(await host.fits(host.find("button", "Start game")));
      if (mode)
        assert.ok(await host.fits(host.find("button", `Seat everybody: switch to ${mode}`)));
    }
  });

  it("has ten full names in sight at once", async () => {
    await openEmptyParty(server);
    const host = await (await openPhone(browsers)).join("Maximiliana Featherstone");
    await letIn(
      server,
      range(9).map((at) => `Bartholomew Blackwood ${at}`),
    );
    await host.sees("Blackwood 8");
    assert.equal(await peopleInSight(host), 10);
  });

  it("shows a game that has just been brought first, however few it seats", async () => {
    const { phone, guest } = await roomOfTen();
    await guest.lobby.do("bring-game", { ...PICTIONARY, minPlayers: "2", maxPlayers: "2" });
    await phone.reach("radio", PICTIONARY.title);
    const first = phone.page.locator(".game > label").first();
    assert.equal(await first.textContent(), PICTIONARY.title);
    assert.ok(await phone.fits(first));
  });

  it("shows one tab at a time, and each fits", async () => {
    const { phone } = await roomOfTen();
    const fitting = new Fitting();
    const faults = [];
    for (const tab of ["Party", "Games", "Snacks", "Chat", "Scores"]) {
      await phone.openTab(tab);
      assert.equal(await phone.find("tabpanel").count(), 1);
      await phone.find("tabpanel", tab).waitFor();
      faults.push(...(await faultsOn(phone, tab)));
      await fitting.onPhone(phone, `the tab ${tab}`);
    }
    assert.deepEqual(faults, []);
    fitting.assertAllFit();
  });

  it("puts the games that seat all ten first, and counts who the others leave out", async () => {
    const { phone } = await roomOfTen();
    await phone.openTab("Games");
    const titles = await phone.page.locator(".game > label").allTextContents();
    assert.deepEqual(titles.slice(0, 3), ["Yes, But", "Lost Property", "Space Race"]);
    // Six rockets, and two seekers.
    await phone.sees(/Classic.*4 would watch/, "radiogroup");
    await phone.pickGame("Quidditch");
    await phone.page.locator(".up-next", { hasText: /8 would watch\s*Quidditch/ }).waitFor();
  });

  it("marks what is unread, through a reload, and keeps what is half typed", async () => {
    const { phone, guest } = await roomOfTen();
    await phone.fill({ Message: "On my w" });
    await phone.find("tab", "Chat").press("Home");
    for (const text of ["Hello", "Anybody?"]) await guest.lobby.do("say", { text });
    await guest.lobby.do("add-snack", { description: "Crisps", cost: "2" });
    await unread(phone, "Snacks", "1 new").waitFor();
    await unread(phone, "Chat", "2 new").waitFor();

    await phone.openTab("Chat");
    assert.equal(await phone.find("textbox", "Message").inputValue(), "On my w");
    await phone.openTab("Party");
    await phone.page.reload();
    await unread(phone, "Snacks", "1 new").waitFor();
    assert.equal(await unread(phone, "Chat").count(), 0);
  });
});

/** Those who are wholly above the footer, with the page at its top. */
async function peopleInSight({ page }: Screen): Promise<number> {
  await resize(page, { width: 360, height: 640 });
  return page.locator(".people .chips > li").evaluateAll((chips) => {
    scrollTo(0, 0);
    const fold = document.querySelector(".lobby > footer")?.getBoundingClientRect().top ?? 0;
    return chips.filter((chip) => chip.getBoundingClientRect().bottom <= fold).length;
  });
}

function unread({ page }: Screen, name: string, description: string | RegExp = /new/) {
  return page.getByRole("tab", { name, exact: true, description });
}
