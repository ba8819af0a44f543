import assert from "node:assert/strict";
import { mock } from "node:test";
import type { Beat } from "../../games/lost-property/rules/office.ts";
import type { LostSecret, LostView } from "../../games/lost-property/rules/view.ts";
import { Drafts } from "../../server/rooms/turn/drafts.ts";
import { range } from "../../shared/lists.ts";
import { unpackView } from "../../shared/match/unpack-view.ts";
import { faultsOn } from "../support/axe.ts";
import { useBrowser } from "../support/browser.ts";
import { Fitting } from "../support/fitting.ts";
import { createParty } from "../support/guests.ts";
import { usePhaseClock } from "../support/phase-clock.ts";
import type { Screen } from "../support/screens.ts";
import { act, secretOn, sketchBy } from "../support/shows.ts";
import { until } from "../support/until.ts";

const MARKUP = "<b>bold</b> <img src=x> &amp; more";
const LONGEST = "unusually wholesome marshmallow smorgasbord with mushrooms";

describe("Lost Property, in Chromium", () => {
  const browsers = useBrowser();
  const timeUp = usePhaseClock();
  afterEach(() => mock.restoreAll());

  /** The guests have no pages, and the first seats. Ada has a phone, the last seat, and is host. */
  async function start(names: string[], rounds: number) {
    const first = await createParty(browsers.server, names[0]);
    const { code } = first.membership;
    await first.lobby.do("pick-game", { gameId: "lost-property" });
    await first.lobby.do("set-option", { key: "rounds", value: `${rounds}` });
    const guests = [first];
    for (const name of names.slice(1)) guests.push(await first.invite(name));
    const ada = await (await browsers.open("phone", `p/${code}`)).join("Ada");
    await first.lobby.catchUp();
    const memberId = first.lobby.state.members.find(({ name }) => name === "Ada")?.id;
    await first.lobby.do("start");
    await first.lobby.do("hand-over", { memberId });
    const tabs = await Promise.all(guests.map((guest) => guest.openMatch()));
    const catchUp = () => Promise.all(tabs.map((tab) => tab.catchUp()));
    const view = () => unpackView(tabs[0]!.state).view as LostView;
    const secretOf = (seat: number) => secretOn(tabs[seat]!) as LostSecret;
    await ada.find("img", "Your drawing").waitFor();
    await ada.putLessonAway();

    return {
      ada,
      code,
      view,
      secretOf,
      matchId: first.matchId,
      choiceOf: (label: string) =>
        tabs[0]!.state.exhibits.findIndex(({ words }) => words === label) - 1,
      /** For the guests who are due. */
      answer: async (actionOf: (seat: number) => object) => {
        await catchUp();
        const due = range(tabs.length).filter((seat) => tabs[0]!.state.seats[seat]?.isDue);
        const refusals = await Promise.all(
          due.map((seat) => act(tabs[seat]!, seat, actionOf(seat))),
        );
        assert.deepEqual(refusals.filter(Boolean), []);
        await catchUp();
      },
      runTo: async (beat: Beat) => {
        for (await catchUp(); view().beat !== beat; await catchUp()) await timeUp();
      },
    };
  }

  it("is labelled, guessed, revealed and voted on with a phone and no TV", async () => {
    const { ada, view, secretOf, choiceOf, answer, runTo } = await start(["Bo", "Cy"], 1);
    const faults: string[] = [];
    const audit = async (where: string) => faults.push(...(await faultsOn(ada, where)));
    await audit("drawing");
    // Only Bo draws.
    await answer((seat) => (seat === 0 ? sketchBy(seat) : { kind: "draw", strokes: [] }));
    await runTo("label");
    const truth = secretOf(0).prompt;

    const field = "Write a false label that others will believe";
    await ada.fill({ [field]: ` The ${truth.toUpperCase()}!` });
    await ada.press("Send");
    await ada.sees("that is the true label", "alert");
    await audit("labelling");
    await ada.fill({ [field]: MARKUP });
    await ada.press("Send");
    await ada.sees("Waiting for Cy", "status");
    await answer(() => ({ kind: "label", text: "A Bus." }));

    assert.ok(await ada.find("button", `${MARKUP} Yours`).isDisabled());
    assert.equal(await ada.find("button", "Bus").innerText(), "bus");
    await audit("guessing");
    await ada.tap(
      ada.find("group", "Which label is true?").getByRole("button").nth(choiceOf(truth)),
    );
    await ada.sees("Waiting for Cy", "status");
    await answer(() => ({ kind: "guess", choice: choiceOf(MARKUP) }));

    await onStage(ada, "Ada fooled Cy");
    await ada.sees(MARKUP, "heading");
    await audit("a lie");
    await runTo("truth");
    await onStage(ada, "Ada found the truth");
    await runTo("gallery");
    await ada.find("group", "Which drawing is the funniest?").waitFor();
    await audit("gallery");
    await ada.press(`Drawing ${truth}`);
    await ada.sees("Waiting for Cy", "status");
    await runTo("over");
    await ada.sees(/The winner is Ada.*The funniest.*Bo/, "region", "Result");
    assert.deepEqual([view().scores, faults], [[750, 0, 1500], []]);
  });

  it("sends a reloaded drawing as time runs out, seats a latecomer, and hides from the replay", async () => {
    const taken = mock.method(Drafts.prototype, "take").mock;
    const { ada, code, matchId, answer, runTo } = await start(["Bo", "Cy"], 2);
    const di = await (await browsers.open("phone", `p/${code}`)).join("Di");
    const strokesOn = ({ page }: Screen, name: string) =>
      page.getByRole("img", { name }).locator("path").first();
    await scribble(ada);
    await strokesOn(ada, "Your drawing").waitFor();
    await ada.page.reload();
    await strokesOn(ada, "Your drawing").waitFor();
    const line = await strokesOn(ada, "Your drawing").getAttribute("d");
    await until(() => taken.callCount() > 0);
    await freezeFrameTimes(di);
    await runTo("label");
    await di.page.locator(`.lp-stage path[d="${line}"]`).waitFor({ state: "attached" });
    await answer((seat) => ({ kind: "label", text: ["something rude", "a bus"][seat] }));
    await onStage(di, "something rude");

    await ada.press("Hide something");
    await ada.tap(ada.find("group", "something rude").getByRole("button"));
    await onStage(di, "Hidden");
    assert.doesNotMatch(await di.page.content(), /something rude/);
    await runTo("draw");
    await di.find("img", "Your drawing").waitFor();
    await runTo("over");

    await ada.find("region", "Result").waitFor();
    const replay = await ada.newTab(`watch/${matchId}`);
    // The prompts, her drawing, the end of the drawing, and two labels.
    await replay.find("slider").fill("5");
    await onStage(replay, "Hidden");
    await strokesOn(replay, "Drawing by Ada").waitFor();
    assert.doesNotMatch(await replay.page.content(), /something rude/);
  });

  it("fits thirty with long names and labels on a TV and a phone", async () => {
    const names = range(29).map((at) => `Wilhelmina Wetherwood ${at}`);
    const { ada, code, view, secretOf, answer, runTo } = await start(names, 1);
    const tv = await browsers.open("small tv", `tv/${code}`, { reducedMotion: "reduce" });
    await onStage(tv, "Draw what you have lost");
    // A TV hides the card's button, and the card takes seconds to go by itself.
    const gotIt = tv.page.locator(".how-to-play > button");
    await gotIt.evaluateAll((found: HTMLElement[]) => found[0]?.click());
    await Promise.all([tv.skipAnimations(), ada.skipAnimations()]);
    const fitting = new Fitting();
    async function check(where: string, words: string): Promise<void> {
      for (const screen of [tv, ada])
        await screen.page.locator(".board, .turn").getByText(words).first().waitFor();
      await Promise.all([fitting.onTv(tv, where), fitting.onPhone(ada, where)]);
    }
    const guess = (seat: number) => ({
      kind: "guess",
      choice: range(view().choices).find((choice) => !secretOf(seat).own.includes(choice)),
    });

    await answer((seat) => sketchBy(seat));
    await check("drawing", "Draw");
    // She draws nothing, so she is asked about every drawing that comes up.
    await runTo("label");
    await answer((seat) => ({ kind: "label", text: `${seat} ${LONGEST}`.slice(0, 60) }));
    await ada.fill({ "Write a false label that others will believe": "a bus" });
    await ada.press("Send");
    await check("guessing", "Which label is true?");
    await answer(guess);
    await ada.tap(ada.page.getByRole("button", { name: /wholesome/ }).first());
    await check("reveal", "fooled");
    fitting.assertAllFit();
  });
});

function onStage({ page }: Screen, words: string): Promise<void> {
  return page.locator(".lp-stage").getByText(words).first().waitFor();
}

async function scribble({ page }: Screen): Promise<void> {
  const { x, y, width } = (await page.locator(".sketch-paper").boundingBox())!;
  await page.mouse.move(x + width * 0.2, y + width * 0.2);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.8, y + width * 0.6, { steps: 5 });
  await page.mouse.up();
}

/** A busy browser gives two frames the same time now and then. A replay must go on all the same. */
function freezeFrameTimes({ page }: Screen): Promise<void> {
  return page.evaluate(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (onFrame) => request(() => onFrame(1));
  });
}
