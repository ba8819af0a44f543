import assert from "node:assert/strict";
import type { Locator } from "playwright-core";
import { badgeLook } from "../../client/badges.ts";
import { colourOf, INKS } from "../../client/inks.ts";
import { drawingIn, lookIn } from "../../shared/faces.ts";
import { faces } from "../../shared/text/en/faces.ts";
import type { Membership } from "../../shared/wire/protocol.ts";
import { faultsOn } from "../support/axe.ts";
import { useBrowser } from "../support/browser.ts";
import { Fingers } from "../support/fingers.ts";
import { Fitting } from "../support/fitting.ts";
import { createParty, Guest } from "../support/guests.ts";
import type { Screen } from "../support/screens.ts";
import { until } from "../support/until.ts";
import { openPhone } from "./full-house.ts";

const GREEN = colourOf(INKS.findIndex(({ name }) => name === "green"));

const faceAt = ({ lobby }: Guest): string => lobby.state.members[1]?.face ?? "";
const greenInkOn = ({ page }: Screen) => page.locator(`.match .badge [stroke="${GREEN}"]`).first();

describe("A face of one's own", () => {
  const browsers = useBrowser();

  async function openEditor() {
    const ada = await createParty(browsers.server);
    const bo = await (await browsers.open("phone", `p/${ada.membership.code}`)).join("Bo");
    await bo.press("Change my face");
    return { ada, bo };
  }

  it("is chosen, and comes to the next party with the name", async () => {
    const { ada, bo } = await openEditor();
    await bo.find("radio", "Duck").check();
    await bo.press("Chin");
    await bo.find("radio", "Bow tie").check();
    assert.deepEqual(await faultsOn(bo, "the wardrobe"), []);
    await bo.press("That’s me");
    await bo.find("dialog").waitFor({ state: "detached" });
    await ada.lobby.catchUp();
    const { top, beard } = lookIn(faceAt(ada));
    assert.deepEqual([faces.choices.top[top], faces.choices.beard[beard]], ["Duck", "Bow tie"]);

    const cy = await createParty(browsers.server, "Cy");
    await bo.page.goto(`p/${cy.membership.code}`);
    assert.equal(await bo.find("textbox", "Your name").inputValue(), "Bo");
    await bo.join("bo ");
    await until(() => faceAt(cy) === faceAt(ada));
  });

  it("is chosen by each of those who share a device", async () => {
    const ada = await (await browsers.open("phone")).createParty("Ada");
    await ada.addLocalPlayer("Bo");
    const isDuckAfter = async (opener: Locator): Promise<boolean> => {
      await ada.tap(opener.getByRole("button", { name: "Change my face" }));
      return ada.find("radio", "Duck").isChecked();
    };
    await ada.press("More for Bo");
    assert.equal(await isDuckAfter(ada.find("dialog")), false);
    await ada.find("radio", "Duck").check();
    await ada.press("That’s me");
    await ada.find("dialog", "Change my face").waitFor({ state: "detached" });
    assert.equal(await isDuckAfter(ada.find("dialog")), true);
    await ada.page.reload();
    assert.equal(await isDuckAfter(ada.page.locator("header")), false);
  });

  it("has an editor that fits every phone", async () => {
    const ada = await createParty(browsers.server);
    const bo = await (await openPhone(browsers, `p/${ada.membership.code}`)).join("Bo");
    const fitting = new Fitting();
    await bo.press("Change my face");
    await bo.find("radio", "Duck").waitFor();
    await fitting.onPhone(bo, "the wardrobe");
    await bo.press("Draw my own");
    await fitting.onPhone(bo, "the easel");
    fitting.assertAllFit();
  });

  it("is drawn, and seen in a match by the party alone, until the host wipes it off", async () => {
    const { ada, bo } = await openEditor();
    await bo.press("Draw my own");
    await bo.press("Green");
    const fingers = await Fingers.on(bo.page.locator(".sketch-paper"));
    await fingers.draw([300, 650], [500, 750], [700, 650]);
    assert.deepEqual(await faultsOn(bo, "the easel"), []);
    await bo.press("That’s me");
    await until(() => drawingIn(faceAt(ada)));

    await ada.lobby.do("set-turn-timer", { seconds: 0 });
    await ada.lobby.do("start");
    await greenInkOn(bo).waitFor({ state: "attached" });
    const stranger = await browsers.open("small", `watch/${ada.matchId}`);
    await stranger.page.locator(".match .badge .emblem").nth(1).waitFor({ state: "attached" });
    assert.equal(await greenInkOn(stranger).count(), 0);

    const board = await bo.page.locator(".board canvas").elementHandle();
    await ada.lobby.do("reset-face", { memberId: ada.lobby.state.members[1]?.id });
    await greenInkOn(bo).waitFor({ state: "detached" });
    await bo.page.waitForFunction((painted) => !painted?.isConnected, board);
    await bo.page.locator(".board canvas").waitFor();
  });

  it("stays in the chat when its owner leaves, and goes to a real race's competitor of that name", async () => {
    const ada = await (await browsers.open("phone")).createParty("Ada");
    const door = `api/parties/${ada.page.url().split("/").at(-1)}/members`;
    const { body } = await browsers.server.post<Membership>(door, { name: "Bo", age: "30" });
    const bo = new Guest(browsers.server, body);
    await (await bo.openLobby()).do("say", { text: "Goodbye" });
    const faceOfAda = await ada.page.locator(".chips .badge").first().innerHTML();
    const faceOfBo = await ada.page.locator(".chips .badge").nth(1).innerHTML();
    await bo.leave();
    await ada.page.locator(".chips .badge").nth(1).waitFor({ state: "detached" });
    const inChat = ada.page.locator(".chat .badge").first();
    await until(async () => (await inChat.innerHTML()) === faceOfBo);

    await ada.pickGame("Real Mower Race");
    await ada.press("Start game");
    for (const name of ["Gran", "ADA"]) {
      await ada.fill({ Competitor: name, Brand: "Zoomer" });
      await ada.press("Register");
      await ada.sees(name, "table", "Standings");
    }
    const badgeOf = (name: string) => ada.page.locator("tr", { hasText: name }).locator(".badge");
    assert.equal(await badgeOf("ADA").innerHTML(), faceOfAda);
    // Ada has the first badge, so the first competitor must take the second.
    assert.equal(await badgeOf("Gran").locator("circle").getAttribute("fill"), badgeLook(1).colour);
  });
});
