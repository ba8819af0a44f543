import assert from "node:assert/strict";
import { mock } from "node:test";
import type { Locator } from "playwright-core";
import type { Beat } from "../../games/yes-but/rules/show.ts";
import type { ShowView } from "../../games/yes-but/rules/view.ts";
import { Drafts } from "../../server/rooms/turn/drafts.ts";
import { range } from "../../shared/lists.ts";
import { unpackView } from "../../shared/match/unpack-view.ts";
import { faultsOn } from "../support/axe.ts";
import { useBrowser } from "../support/browser.ts";
import { Fitting } from "../support/fitting.ts";
import { createParty, type MatchTab } from "../support/guests.ts";
import { usePhaseClock } from "../support/phase-clock.ts";
import type { Screen } from "../support/screens.ts";
import { act, YES } from "../support/shows.ts";
import { until } from "../support/until.ts";

const MARKUP = "<b>it is</b> <img src=x> &amp; more";
const LONGEST = "a WHOLE marching band follows you everywhere, murmuring unwelcome commentary";
const MOST_TABS = 20;

const viewOn = (tab: MatchTab) => unpackView(tab.state).view as ShowView;

describe("Yes, But, in Chromium", () => {
  const browsers = useBrowser();
  const timeUp = usePhaseClock();
  afterEach(() => mock.restoreAll());

  /** The guests have no pages, and the first seats. Ada has a phone, the next seat, and is host. */
  async function start(names: string[], { rounds = 1, bots = 0 } = {}) {
    const first = await createParty(browsers.server, names[0]);
    const { code } = first.membership;
    await first.lobby.do("pick-game", { gameId: "yes-but" });
    await first.lobby.do("set-option", { key: "rounds", value: `${rounds}` });
    const guests = [first];
    for (const name of names.slice(1)) guests.push(await first.invite(name));
    const ada = await (await browsers.open("phone", `p/${code}`)).join("Ada");
    await first.lobby.catchUp();
    const memberId = first.lobby.state.members.find(({ name }) => name === "Ada")?.id;
    for (const _ of range(bots)) await first.lobby.do("add-bot");
    await first.lobby.do("start");
    await first.lobby.do("hand-over", { memberId });
    const tabs = await Promise.all(guests.map((guest) => guest.openMatch()));
    const catchUp = () => Promise.all(tabs.map((tab) => tab.catchUp()));
    const view = () => viewOn(tabs[0]!);
    await ada.find("textbox", "Your catch").waitFor();

    return {
      ada,
      code,
      tabs,
      view,
      matchId: first.matchId,
      allAnswer: async (actionOf: (seat: number) => object) => {
        await catchUp();
        const refusals = await Promise.all(tabs.map((tab, seat) => act(tab, seat, actionOf(seat))));
        assert.deepEqual(refusals.filter(Boolean), []);
        await catchUp();
      },
      runTo: async (...beats: Beat[]) => {
        for (await catchUp(); !beats.includes(view().beat); await catchUp()) await timeUp();
      },
    };
  }

  it("is played to the end with a keyboard and a screen reader, and no TV", async () => {
    const { ada, tabs, view, allAnswer, runTo } = await start(["Bo", "Cy"]);
    const { page } = ada;
    const faults: string[] = [];
    const audit = async (where: string) => faults.push(...(await faultsOn(ada, where)));
    const hears = (words: string) => ada.sees(words, "log", "Game log");

    await page.getByRole("group", { name: /but…$/ }).locator("textarea:focus").waitFor();
    await audit("writing");
    await page.keyboard.type(MARKUP);
    await page.keyboard.press("Enter");
    await ada.sees("Waiting for Bo and Cy", "status");
    await allAnswer((seat) => ({ kind: "write", text: `catch ${seat}` }));

    for (const number of [1, 2, 3]) {
      const words = tabs[0]!.state.exhibits[1]!.words;
      await hears(`Deal ${number} of 3`);
      await page.locator("h2:focus").filter({ hasText: words }).waitFor();
      if (number === 1) await audit("voting");
      await pressByKeys(ada, ada.find("button", "No"));
      await pressByKeys(ada, ada.find("button", "Most say yes"));
      await ada.sees("Waiting for Bo and Cy", "status");
      await allAnswer(() => YES);
      await runTo("points");
      await ada.sees(words, "heading");
      if (number === 1) await audit("points");
      await runTo("vote", "ballot");
    }
    await hears("Yes: Bo and Cy. No: Ada.");
    await hears("Only Ada says no!");
    await hears("2 yes, 0 no: 0 points to Ada.");

    const ballot = ada.find("group", "Which was the funniest?");
    await ballot.locator("button:focus").waitFor();
    assert.equal(await ballot.getByRole("button").count(), 2);
    await audit("ballot");
    const choice = view().nominees.findIndex(([seat]) => seat === 2);
    for (const tab of tabs) await tab.do("vote", { key: tab.state.ballot?.key, choice });
    await page.keyboard.press("Enter");
    await hears("The funniest: Ada. 2 votes.");
    await page.locator("[aria-live]").filter({ hasText: MARKUP }).waitFor({ state: "attached" });

    await runTo("over");
    await ada.sees(MARKUP, "region", "Result");
    await audit("result");
    assert.deepEqual(faults, []);
  });

  it("sends a draft that was reloaded, and hides it from the TV and the replay", async () => {
    const taken = mock.method(Drafts.prototype, "take").mock;
    const { ada, code, matchId, allAnswer, runTo } = await start(["Bo", "Cy"]);
    const tv = await browsers.open("small tv", `tv/${code}`);
    await ada.fill({ "Your catch": "something rude" });
    await ada.page.reload();
    assert.equal(await ada.find("textbox", "Your catch").inputValue(), "something rude");
    await until(() => taken.callCount() > 0);
    await runTo("vote");
    await allAnswer(() => YES);
    await tv.sees("something rude");

    await ada.press("Hide something");
    await ada.tap(ada.find("group", "something rude").getByRole("button"));
    await tv.find("region", "Result").waitFor();
    assert.doesNotMatch(await tv.page.content(), /something rude/);

    const replay = await ada.newTab(`watch/${matchId}`);
    const position = replay.find("slider");
    // The offers, her catch, and the end of the writing.
    await position.fill("3");
    await replay.sees("Hidden", "heading");
    assert.doesNotMatch(await replay.page.content(), /something rude/);
  });

  it("calls a bot's catch stock, and seats a latecomer at the next round", async () => {
    const { ada, code, tabs, runTo } = await start(["Bo"], { rounds: 2, bots: 1 });
    const di = await (await browsers.open("phone", `p/${code}`)).join("Di");
    await di.sees("You join when a new round starts");
    await until(() => tabs[0]!.state.seats[2]?.isDue === false);
    await runTo("vote");
    await until(() => tabs[0]!.state.seats[2]?.isDue === false);
    await runTo("author");
    await di.page.locator(".yb-stage").getByText("A bot’s stock answer").waitFor();

    await runTo("write");
    await di.find("textbox", "Your catch").waitFor();
    await ada.sees("Di joins the sofa.", "log", "Game log");
  });

  it("fits thirty with long names and catches on a TV and a phone", async () => {
    const names = range(29).map((at) => `Wilhelmina Wetherwood ${at}`);
    const { ada, code, allAnswer, runTo } = await start(names, { rounds: 2 });
    const tv = await browsers.open("small tv", `tv/${code}`, { reducedMotion: "reduce" });
    const fitting = new Fitting();
    async function check(where: string, words: string): Promise<void> {
      for (const { page } of [tv, ada])
        await page.locator(".board, .turn, .result").getByText(words).first().waitFor();
      await Promise.all([fitting.onTv(tv, where), fitting.onPhone(ada, where)]);
    }

    await ada.putLessonAway();
    await allAnswer((seat) => ({ kind: "write", text: `${seat} ${LONGEST}` }));
    await ada.page
      .getByRole("button", { name: /^Back / })
      .nth(1)
      .waitFor();
    await fitting.onPhone(ada, "writing");
    await ada.tap(ada.page.getByRole("button", { name: /^Back / }).first());
    await ada.find("button", "Yes").waitFor();
    const split = (seat: number) => ({ ...YES, yes: seat % 3 > 0 });
    await allAnswer(split);
    await tv.sees("Would you take it?");
    await tv.find("complementary", "How to play").waitFor({ state: "detached" });
    await check("voting", "Would you take it?");
    await runTo("author");
    await check("authors", "Brought to you by");
    for (const _ of range(9)) {
      await runTo("vote");
      await allAnswer(split);
      await runTo("points");
    }
    await runTo("ballot");
    await check("ballot", "Which was the funniest?");
    await runTo("standings");
    await check("standings", "Standings");
    await runTo("over");
    await check("result", "The winner");
    fitting.assertAllFit();
  });
});

async function pressByKeys({ page }: Screen, control: Locator): Promise<void> {
  for (const _ of range(MOST_TABS)) {
    await page.keyboard.press("Tab");
    const hasFocus = await control.evaluate((it) => it === document.activeElement);
    if (hasFocus) return page.keyboard.press("Enter");
  }
  assert.fail("Tab never gets there");
}
