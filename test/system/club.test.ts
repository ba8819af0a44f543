import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Download } from "playwright-core";
import { faultsOn } from "../support/axe.ts";
import { useBrowser } from "../support/browser.ts";
import { scan } from "../support/camera.ts";
import { ClubMember, deleteParty, foundClub, playTableTop } from "../support/clubs.ts";
import { doubleTap } from "../support/double-tap.ts";
import { Fitting } from "../support/fitting.ts";
import { playOut } from "../support/guests.ts";
import type { Screen } from "../support/screens.ts";
import { until } from "../support/until.ts";

describe("A club, in Chromium", () => {
  const browsers = useBrowser({ tempo: 100 });
  const { server } = browsers;
  const fitting = new Fitting();

  function openAs({ clubId, token }: ClubMember): Promise<Screen> {
    return browsers.open("phone", `c/${clubId}#${token}`, { reducedMotion: "reduce" });
  }

  function follow(screen: Screen, name: string | RegExp): Promise<void> {
    return screen.reach("link", name).then((link) => screen.tap(link));
  }

  /** The page asks the club again when it comes into view, which saves waiting for its timer. */
  function lookAgain({ page }: Screen): Promise<unknown> {
    return page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  }

  /** The second tap lands on the question's own button, and must leave it to be answered. */
  async function doubleTapQuestion(screen: Screen, button: string, loss: string): Promise<void> {
    const yes = screen.find("alertdialog").getByRole("button").last();
    await doubleTap(screen, await screen.reach("button", button), () => yes.waitFor(), yes);
    await screen.confirm(loss);
  }

  async function inspect(screen: Screen, where: string, within?: string): Promise<void> {
    assert.deepEqual(await faultsOn(screen, where), []);
    await fitting.onPhone(screen, where, within);
  }

  it("starts in the lobby, and takes the people of a shared phone to the next party", async () => {
    const phone = await (await browsers.open("phone")).createParty("Ada", "30", "Fridays");
    await phone.addLocalPlayer("Bo");
    await phone.press("Make this a club");
    await phone.press("Start the club");
    await follow(phone, "Go to the club's page");
    await phone.sees("2 members");
    await phone.press("Join tonight's party");
    await phone.enter("Ada");
    await phone.unfold("Party settings");
    await phone.press("Delete the party");
    await phone.confirm("Its club keeps the results.");

    await follow(phone, "Fridays");
    await phone.press("Open tonight's party");
    await phone.enter("Bo");
    await phone.addLocalPlayer("Ada");
    await follow(phone, "Go to the club's page");
    await phone.sees("Fridays · 2 people");
    await phone.sees("2 members");
  });

  it("shows its table, people, nights and records, and is corrected and crowned", async () => {
    const { guests, members } = await foundClub(server, "Bo");
    const [ada, bo] = guests;
    await ada.lobby.do("add-snack", { description: "Crisps", cost: "4" });
    await ada.lobby.do("set-turn-timer", { seconds: 0 });
    // A race in which every tank runs dry sets no record.
    while ((await members[0].read()).records.length === 0) {
      await ada.lobby.do("start");
      await playOut([await ada.openMatch(), await bo.openMatch()]);
      await until(() => ada.lobby.state.sitting?.status === "finished");
    }
    await playTableTop(ada, ada);
    const { records } = await members[0].read();
    await deleteParty(ada);

    const phone = await openAs(members[0]);
    await phone.sees("Bo owes Ada £2.00");
    assert.ok(await phone.fits(phone.find("button", "Open tonight's party")));
    await inspect(phone, "the table");

    await follow(phone, /Bo \d+ games/);
    await phone.reach("img", /^After 1 night the rating is/);
    await phone.sees("1 of 1 night");
    await inspect(phone, "a person");

    await doubleTap(phone, phone.find("link", "Nights"));
    await phone.page.goBack();
    await phone.sees("1 of 1 night");
    await follow(phone, "Nights");
    await follow(phone, /games · 2 people/);
    await phone.reach("button", "Save as a picture");
    await phone.press("Correct Pictionary");
    await phone.tap(phone.find("checkbox", "Ada"));
    await phone.tap(phone.find("checkbox", "Bo"));
    await phone.confirm("Who won Pictionary?");
    await phone.sees(/Pictionary.*Bo/, "region", "Table-top results");
    assert.deepEqual(await faultsOn(phone, "a night"), []);

    await follow(phone, "Records");
    await phone.tap(phone.find("region", "Space Race").getByRole("link").first());
    assert.equal(await phone.find("slider").inputValue(), String(records[0]!.from));
    await phone.page.locator("canvas").waitFor();
    assert.deepEqual(await faultsOn(phone, "a record's replay"), []);
    await follow(phone, "Back to the records");

    await follow(phone, "Table");
    await phone.press("Close the season");
    await phone.tap(phone.find("button", "Crown the champion"));
    await phone.sees("Bo", "dialog");
    await inspect(phone, "a crowning", "dialog");
    await phone.press("Close");
    await phone.sees("Season 1", "region", "Champions");

    server.sql("UPDATE club_people SET age = NULL");
    await phone.press("Open tonight's party");
    await phone.fill({ "Your age": "31" });
    await phone.enter("Join");
    await doubleTapQuestion(phone, "Paid: Bo owes Ada £2.00", "the club forgets it");
    assert.deepEqual(await members[0].read("/debts"), []);
    fitting.assertAllFit();
  });

  it("lets a new phone in by approval or by a private link, and shuts it out again", async () => {
    const { members } = await foundClub(server, "Bo");
    const [ada, bo] = members;
    const organiser = await openAs(ada);
    await organiser.sees("Friday Club");
    assert.ok(!organiser.page.url().includes("#"));

    const phone = await browsers.open("phone", `c/${ada.clubId}`);
    await phone.fill({ "Your name": "Bo" });
    await phone.press("Ask the organiser");
    await phone.sees("You have asked");
    assert.equal(await phone.page.getByText("Friday Club").count(), 0);
    await lookAgain(organiser);
    await organiser.find("combobox", "Who is it?").selectOption("Bo");
    await organiser.press("Let in");
    await organiser.confirm("Is it really Bo?");
    await phone.sees("Friday Club");

    await bo.do("sign-out-others", {});
    await lookAgain(phone);
    await phone.fill({ "Paste your private link": "http://old.example/c/" });
    await phone.press("Go in");
    await phone.sees("That is not a private link");
    assert.deepEqual(await faultsOn(phone, "the door"), []);
    await phone.fill({ "Paste your private link": ` "http://old.example/c/x#${bo.token}" ` });
    await phone.press("Go in");
    await follow(phone, "You");
    await phone.press("Show my private link");
    const link = await scan(phone.find("img", "QR code of your private link"));
    assert.equal(link, `${new URL(phone.page.url()).origin}/c/${bo.clubId}#${bo.token}`);

    await organiser.page.goto(link);
    await organiser.sees("This browser is Ada", "alertdialog");
    await organiser.press("Cancel");
    await follow(organiser, "You");
    await organiser.press("Show my private link");
    assert.deepEqual(await faultsOn(organiser, "the organiser's own page"), []);
  });

  it("leads a newcomer in by a party's code, and knows them there after a change of name", async () => {
    const { guests, members } = await foundClub(server);
    const { code } = guests[0].membership;
    const phone = await browsers.open("phone", `c/${members[0].clubId}`);
    await phone.sees("Ask a member for the code");
    await inspect(phone, "the door");
    await phone.fill({ "Party code": code.toLowerCase() });
    await phone.press("Go to the party");
    await phone.sees("You are invited to");
    await phone.join("Di");
    await follow(phone, "Go to the club's page");
    await follow(phone, "You");
    await phone.fill({ "Name in the club": "Diana" });
    await phone.press("Rename");
    await phone.sees("The name is now", "status");

    await deleteParty(guests[0]);
    const next = await members[0].enter();
    await phone.page.goto(`p/${next.membership.code}`);
    await phone.fill({ "Your age": "30" });
    await phone.enter("Join");
    assert.deepEqual(await members[0].table(), ["Ada 0 0 0", "Diana 0 0 0"]);

    // The phone still offers the name before, whether or not it has heard of the organiser's change.
    const personId = (await members[0].read()).people.find(({ name }) => name === "Diana")!.id;
    let host = next;
    for (const name of ["Dee", "Dido"]) {
      await phone.page.goto("healthz");
      await deleteParty(host);
      await members[0].do("rename-person", { personId, name });
      if (name === "Dee") {
        await phone.page.goto(`c/${members[0].clubId}`);
        await phone.sees(name);
      }
      host = await members[0].enter();
      await phone.page.goto(`p/${host.membership.code}`);
      await phone.fill({ "Your age": "30" });
      await phone.enter("Join");
      assert.deepEqual(await members[0].table(), ["Ada 0 0 0", `${name} 0 0 0`]);
    }
    fitting.assertAllFit();
  });

  it("gives a seat back in one tap, is tidied and handed over, and lets its founder go", async () => {
    const { guests, members } = await foundClub(server, "Bo");
    const [ada, bo] = members;
    await guests[0].lobby.do("add-prompt", { gameId: "yes-but", text: "A llama, but ___" });
    await playTableTop(guests[0], guests[1]);
    const phone = await openAs(ada);
    await phone.enter("Join tonight's party");
    await follow(phone, "Go to the club's page");
    await phone.sees("2 members");
    const laptop = await ada.enter();
    await phone.enter("Join tonight's party");
    await laptop.lobby.closed();
    await follow(phone, "Go to the club's page");

    await server.post(`${ada.path}/claims`, { name: "Eve" });
    await follow(phone, "Shelf");
    await phone.press("Decline");
    await phone.page.getByText("asks to come in").waitFor({ state: "detached" });
    await phone.unfold("Yours (1)");
    for (const what of ["A llama", "Pictionary"]) {
      await phone.press(new RegExp(`^Take back .?${what}`));
      await phone.confirm(what);
    }
    assert.deepEqual(await bo.read("/shelf"), { tableTops: [], prompts: [] });

    await follow(phone, "Table");
    await follow(phone, /Bo 1 game/);
    await phone.press("Make organiser");
    await phone.confirm("You stop being the organiser");
    await follow(phone, "You");
    const downloading = phone.page.waitForEvent("download");
    await phone.press("Export as CSV");
    assert.match(readFileSync(await (await downloading).path(), "utf8"), /"Bo",1,1,3/);
    await phone.press("Sign out other devices");
    await phone.confirm();
    await phone.sees("Only this device is you now.");
    await doubleTapQuestion(phone, "Erase me", "deleted for good");
    await phone.reach("button", "Create party");
    const { organiserId, personId } = await bo.read();
    assert.deepEqual([await bo.table(), organiserId], [["Bo 3 1 1"], personId]);
  });

  it("is looked after by its organiser, exported and deleted", async () => {
    const { members } = await foundClub(server, "Bo", "Bob", "Cy");
    const phone = await openAs(members[0]);
    await follow(phone, /Bob 0 games/);
    await phone.find("combobox", "The same person as").selectOption("Bo");
    await doubleTapQuestion(phone, "Merge", "Merge Bob into Bo?");
    await phone.reach("heading", "Bo");
    await phone.fill({ "Name in the club": "Cy" });
    await phone.press("Rename");
    await phone.sees("Someone else has that name", "alert");
    await phone.fill({ "Name in the club": "Bosse" });
    await phone.press("Rename");
    await phone.sees(/The name is now .?Bosse/, "status");
    await phone.reach("heading", "Bosse");
    await follow(phone, "Table");
    await follow(phone, /Cy 0 games/);
    await phone.press("Remove from the club");
    await phone.confirm("past results stand");
    assert.deepEqual(await members[0].table(), ["Ada 0 0 0", "Bosse 0 0 0"]);

    await follow(phone, "You");
    const files: Download[] = [];
    phone.page.on("download", (file) => files.push(file));
    await doubleTap(phone, phone.find("button", "Export as JSON"), () => until(() => files[0]));
    assert.match(readFileSync(await files[0]!.path(), "utf8"), /Bosse/);
    await phone.press("Export as CSV");
    await until(() => files[1]);
    assert.equal(files[1]!.suggestedFilename(), "Friday Club.csv");
    await phone.press("Delete the club");
    await phone.confirm("for everybody");
    await phone.reach("button", "Create party");
    assert.equal((await members[0].get()).body.refusal?.code, "not-in-club");
  });
});
