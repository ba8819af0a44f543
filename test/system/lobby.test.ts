import assert from "node:assert/strict";
import { itemAt } from "../../shared/lists.ts";
import { faultsOn } from "../support/axe.ts";
import { useBrowser } from "../support/browser.ts";
import { Fitting } from "../support/fitting.ts";
import type { Screen } from "../support/screens.ts";
import { letIn, openEmptyParty, openPhone, ORDINARY_NAMES } from "./full-house.ts";

describe("A phone's lobby", () => {
  const browsers = useBrowser();
  const { server } = browsers;

  /** The phone is the host's. */
  async function roomOfTen() {
    await openEmptyParty(server);
    server.sql("UPDATE parties SET document = json_set(document, '$.theme', 'Friday')");
    const phone = await (await openPhone(browsers)).join("Ingrid");
    const guests = await letIn(server, ORDINARY_NAMES);
    await phone.sees("Siobhán");
    return { phone, guest: itemAt(guests, 0) };
  }

  it("says at first sight who is here, what is next and what to do", async () => {
    const { phone } = await roomOfTen();
    await phone.pickGame("Yes, But");
    await phone.openTab("Party");
    const footer = phone.page.locator(".lobby > footer");
    await footer.getByText("Yes, But").waitFor();
    const fold = (await footer.boundingBox())?.y ?? 0;
    const people = await phone.find("list", "Players").boundingBox();
    assert.equal(await phone.find("list", "Players").getByRole("listitem").count(), 10);
    assert.ok(people && people.y > 0 && people.y + people.height <= fold, "All ten are in sight");
    for (const control of [phone.find("button", "Start game"), phone.find("tablist")])
      assert.ok(await phone.fits(control));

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

function unread({ page }: Screen, name: string, description: string | RegExp = /new/) {
  return page.getByRole("tab", { name, exact: true, description });
}
