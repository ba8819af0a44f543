import assert from "node:assert/strict";
import type { LiveView } from "../../shared/kit/contract.ts";
import type { BlackjackView } from "../../games/blackjack/rules/schema.ts";
import type { MowerView } from "../../games/mower/rules/schema.ts";
import type { QuidditchView } from "../../games/quidditch/rules/schema.ts";
import { itemAt, range } from "../../shared/lists.ts";
import type { MatchView } from "../../shared/match/schema.ts";
import { useBrowser } from "../support/browser.ts";
import { Fitting, resize } from "../support/fitting.ts";
import { ROLL, type MatchTab } from "../support/guests.ts";
import { useLiveClock, type RunTo } from "../support/live-clock.ts";
import { openLive } from "../support/live.ts";
import type { Screen } from "../support/screens.ts";
import { until } from "../support/until.ts";
import {
  fillTable,
  handOver,
  letIn,
  openEmptyParty,
  openPhone,
  ORDINARY_NAMES,
  SWEEP_LIMIT_MS,
  widestName,
  type FullTable,
} from "./full-house.ts";

const SIDEWAYS = { width: 667, height: 375 };
const UPRIGHT = { width: 375, height: 667 };

/** The check reads no canvas, so this gives all that has been written on one. */
async function notePaintedWords({ page }: Screen): Promise<() => Promise<string[]>> {
  const painted = await page.evaluateHandle(() => {
    const words: string[] = [];
    const brushes = CanvasRenderingContext2D.prototype;
    brushes.fillText = new Proxy(Reflect.get(brushes, "fillText"), {
      apply(write, brush, details: [string, number, number]) {
        words.push(details[0]);
        write.apply(brush, details);
      },
    });
    return words;
  });
  return () => painted.jsonValue();
}

describe("Everything fits in a game with every seat taken", () => {
  const browsers = useBrowser();
  const takeTheClock = useLiveClock();
  let fitting: Fitting;
  beforeEach(function () {
    this.currentTest?.timeout(SWEEP_LIMIT_MS);
    fitting = new Fitting();
  });

  async function checkBoth({ phone, tv }: FullTable, where: string): Promise<void> {
    await fitting.onTv(tv, where);
    await fitting.onPhone(phone, where);
  }

  async function checkResult(table: FullTable, game: string): Promise<void> {
    // The TV first, since it goes back to the lobby by itself.
    await table.tv.find("region", "Result").waitFor();
    await fitting.onTv(table.tv, `${game}'s result`);
    await table.tv.page.close();
    const result = await table.phone.find("region", "Result").innerText();
    // A crowd of winners shares one step, which has no number.
    assert.notEqual(result.includes("Nobody won!"), /1st|The winners are/.test(result), result);
    await fitting.onPhone(table.phone, `${game}'s result`);
  }

  async function checkController({ phone }: FullTable, game: string): Promise<void> {
    await phone.pressInMenu("Use as a controller");
    await fitting.onPhone(phone, `${game}'s controller`);
  }

  async function startLive<View extends LiveView>({
    host,
    guests,
    phone,
    tv,
  }: FullTable): Promise<RunTo<View>> {
    await host.lobby.do("start");
    const tabs = await Promise.all(
      guests.map((guest) => openLive<View>(browsers.server, host.matchId, guest)),
    );
    const runTo = takeTheClock(itemAt(tabs, 0));
    for (const tab of tabs) tab.sit();
    for (const screen of [phone, tv]) {
      await screen.find("log", "Game log").waitFor({ state: "attached" });
      await screen.find("complementary", "How to play").waitFor({ state: "detached" });
    }
    return runTo;
  }

  it("in Space Race, its menu, its chat and its replay", async () => {
    const table = await fillTable(browsers, "space-race", { fuel: "5" });
    const { host, guests, phone, tv } = table;
    await host.lobby.do("start");
    const tabs = await Promise.all(guests.map((guest) => guest.openMatch()));
    await phone.find("button", "Got it").waitFor();
    await fitting.onPhone(phone, "how to play");
    await resize(phone.page, { width: 320, height: 568 });
    const card = phone.find("complementary", "How to play");
    assert.equal(await card.evaluate((it) => it.scrollHeight - it.clientHeight), 0);
    await phone.press("Got it");
    await playUntil(tabs, roll, ({ seats }) => itemAt(seats, 5).isDue);
    await phone.sees("Your turn!");
    await tv.sees("Waiting for");
    await checkBoth(table, "Space Race");
    await followsWhenTurned(phone);

    await handOver(host, widestName(6));
    await phone.press("Menu");
    await phone.find("button", "Pause").waitFor();
    await fitting.onPhone(phone, "the host's menu", ".menu");
    await phone.press("Pause");
    await phone.find("button", "End match").waitFor({ state: "hidden" });
    await phone.pressInMenu("Resume");
    await host.lobby.do("say", { text: "Good luck" });
    await phone.press(/^Chat/);
    await fitting.onPhone(phone, "a match's chat");

    await Promise.all([phone.playOn("Roll dice"), playUntil(tabs, roll, isOver)]);
    await checkResult(table, "Space Race");
    const fan = await openPhone(browsers, `watch/${host.matchId}`);
    await fan.find("slider", "Position").fill("3");
    await fan.find("region", "Result").waitFor({ state: "hidden" });
    await fitting.onPhone(fan, "a replay");
    fitting.assertAllFit();
  });

  it("in Blackjack", async () => {
    const table = await fillTable(browsers, "blackjack", { rounds: "1" });
    const { host, guests, phone, tv } = table;
    const paintedOnTv = await notePaintedWords(tv);
    await host.lobby.do("start");
    const tabs = await Promise.all(guests.map((guest) => guest.openMatch()));
    await phone.press("Got it");
    await tv.sees("Waiting for");
    await checkBoth(table, "Blackjack's bets");
    await until(async () => {
      const painted = await paintedOnTv();
      return itemAt(tabs, 0).state.seats.every(({ name }) => painted.includes(name));
    });
    await checkController(table, "Blackjack");
    await phone.pressInMenu("Show the board");

    await phone.press("Place bet");
    await playUntil(
      tabs,
      standPat,
      ({ status, view }) => (view as BlackjackView).phase !== "betting" || status !== "playing",
    );
    await phone.find("button", "Hint").or(phone.find("region", "Result")).waitFor();
    await checkBoth(table, "Blackjack's hands");
    await Promise.all([phone.playOn("Stand", "No insurance"), playUntil(tabs, standPat, isOver)]);
    await checkResult(table, "Blackjack");
    fitting.assertAllFit();
  });

  it("with two people on one phone, while a third is away", async () => {
    await openEmptyParty(browsers.server);
    const phone = await (await openPhone(browsers)).join(widestName(1));
    await phone.addLocalPlayer(widestName(2));
    const away = itemAt(await letIn(browsers.server, [widestName(3)]), 0);
    await phone.pickGame("Blackjack");
    await phone.unfold("Options");
    await phone.find("combobox", "Turn timer").selectOption("0");
    await phone.press("Start game");
    await phone.press("Got it");
    await away.lobby.close();
    await phone.page.locator(".prompt").waitFor();
    await fitting.onPhone(phone, "the question about someone away", ".prompt");
    await phone.tap(phone.page.locator(".prompt .main"));
    await phone.page.locator(".prompt").waitFor({ state: "detached" });
    await fitting.onPhone(phone, "a shared phone");

    await phone.pressInMenu("End match");
    await phone.find("alertdialog").waitFor();
    await fitting.onPhone(phone, "the question before ending");
    await phone.confirm();
    await phone.find("region", "Result").waitFor();
    await fitting.onPhone(phone, "a match that was ended");
    await phone.enter("Back to party");
    await phone.pickGame("Quidditch");
    await phone.press("Start game");
    await phone.find("application", "Steering").nth(1).waitFor();
    await phone.find("complementary", "How to play").waitFor({ state: "detached" });
    await fitting.onPhone(phone, "two sticks", ".live-controls");
    fitting.assertAllFit();
  });

  it("in Quidditch", async () => {
    const table = await fillTable(browsers, "quidditch", { lastLevel: "2" });
    const { phone, tv } = table;
    const runTo = await startLive<QuidditchView>(table);
    await runTo(({ tick }) => tick > 0, 1);
    await tv.page.locator(".countdown").waitFor();
    await checkBoth(table, "Quidditch's countdown");
    assert.equal(await phone.page.locator(".score dd").first().innerText(), "0");
    await resize(phone.page, SIDEWAYS);
    await keepsThumbsOffTheBoard(phone);

    await runTo(({ phase }) => phase === "card");
    await tv.find("region", "Level 1").waitFor();
    await checkBoth(table, "a level's card");
    await checkController(table, "Quidditch");
    await runTo(() => false);
    await checkResult(table, "Quidditch");
    fitting.assertAllFit();
  });

  it("in the Mower Championship", async () => {
    const table = await fillTable(browsers, "mower", { rounds: "4" });
    const { host, phone, tv } = table;
    const runTo = await startLive<MowerView>(table);
    await runTo(({ phase }) => phase === "racing", 5);
    await tv.sees("Lap 1/2");
    await checkBoth(table, "a mower race");
    await host.lobby.do("pause-match", { matchId: host.matchId, on: true });
    await tv.page.locator(".pause-card").waitFor();
    await checkBoth(table, "a pause");
    await host.lobby.do("pause-match", { matchId: host.matchId, on: false });

    await runTo(({ phase, round }) => phase === "standings" && round === 3);
    await tv.find("table", "Standings").waitFor();
    await checkBoth(table, "between rounds");
    await checkController(table, "a mower");
    assert.match(await phone.page.locator(".own-status p").innerText(), /· \d+:\d\d/);
    await runTo(() => false);
    await checkResult(table, "the championship");
    fitting.assertAllFit();
  });

  for (const [kind, names] of [
    ["ordinary", ORDINARY_NAMES],
    ["the widest", range(5).map(widestName)],
  ] as const) {
    it(`in a real mower race, with ${kind} names`, async () => {
      const table = await fillTable(browsers, "mower-scores", { rounds: "4" });
      const { host, phone, tv } = table;
      await handOver(host, widestName(5));
      await phone.press("Start game");
      for (const name of names.slice(0, 5)) {
        await phone.fill({ Competitor: name, Brand: name });
        await phone.press("Register");
        await phone.sees(name, "table", "Standings");
      }
      const fields = await phone.page.getByRole("textbox", { name: /round \d/i }).all();
      assert.equal(fields.length, 20);
      for (const [at, field] of fields.entries()) {
        await field.fill(`${30 + at}:59.999`);
      }
      await phone.page.keyboard.press("Enter");
      await tv.sees("49:59.999");
      await checkBoth(table, `a real race with ${kind} names`);
      await resize(phone.page, UPRIGHT);
      await keepsTotalAndGapApart(phone);
      await phone.press("Close the championship");
      const question = phone.page.getByRole("alertdialog");
      await question.waitFor();
      await fitting.onPhone(phone, `closing a race with ${kind} names`);
      await phone.confirm();
      await checkResult(table, `a real race with ${kind} names`);
      fitting.assertAllFit();
    });
  }
});

const roll = (): object => ROLL;
const isOver = ({ status }: MatchView): boolean => status === "finished";

function standPat({ view }: MatchView): object {
  const { phase } = view as BlackjackView;
  if (phase === "betting") return { kind: "bet", amount: 500 };
  return { kind: phase === "insurance" ? "no-insurance" : "stand" };
}

/** Acts for whichever of the tabs is due. They are by seat. */
function playUntil(
  tabs: MatchTab[],
  choose: (match: MatchView) => object,
  isThere: (match: MatchView) => boolean,
): Promise<void> {
  return until(async () => {
    for (const [seat, tab] of tabs.entries()) {
      const { isDue, decision } = itemAt(tab.state.seats, seat);
      if (isDue) await tab.do("act", { decision, action: choose(tab.state) });
    }
    return isThere(itemAt(tabs, 0).state);
  }, 90_000);
}

async function followsWhenTurned({ page }: Screen): Promise<void> {
  const log = page.getByRole("log", { name: "Game log" });
  for (const size of [UPRIGHT, SIDEWAYS, UPRIGHT]) {
    await resize(page, size);
    const unseen = await log.evaluate((it) => it.scrollHeight - it.scrollTop - it.clientHeight);
    assert.ok(unseen < 2, `The log is ${unseen} px from its end`);
  }
}

/** The overlay lies exactly on the board. */
async function keepsThumbsOffTheBoard(phone: Screen): Promise<void> {
  const [board, stick, boost] = await Promise.all(
    [
      phone.page.locator(".overlay"),
      phone.find("application", "Steering"),
      phone.find("button", "Boost"),
    ].map(async (part) => (await part.boundingBox()) ?? assert.fail("Not shown")),
  );
  assert.ok(board && stick && boost);
  assert.ok(stick.x + stick.width <= board.x && board.x + board.width <= boost.x);
}

async function keepsTotalAndGapApart(phone: Screen): Promise<void> {
  const apart = await phone.find("table", "Standings").evaluate((table) => {
    const [total, gap] = Array.from(table.querySelectorAll("tbody tr:last-child td"))
      .slice(-2)
      .map((cell) => {
        const digits = new Range();
        digits.selectNodeContents(cell);
        return digits.getBoundingClientRect();
      });
    return total && gap && Math.max(gap.left - total.right, gap.top >= total.bottom ? Infinity : 0);
  });
  assert.ok(apart && apart >= 6, `They are ${apart} px apart`);
}
