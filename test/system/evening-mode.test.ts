import assert from "node:assert/strict";
import { mock } from "node:test";
import { WaitClock } from "../../server/rooms/wait-clock.ts";
import { range } from "../../shared/lists.ts";
import { faultsOn } from "../support/axe.ts";
import { useBrowser } from "../support/browser.ts";
import { Fitting } from "../support/fitting.ts";
import type { Guest } from "../support/guests.ts";
import { playToEnd } from "../support/shows.ts";
import { until } from "../support/until.ts";
import { handOver, letIn, openEmptyParty, openPhone, openTv } from "./full-house.ts";
import { ORDINARY_NAMES, widestName } from "./full-house.ts";

function keepVoteOpen(): void {
  mock.method(WaitClock.prototype, "set", () => undefined);
  mock.method(WaitClock.prototype, "secondsLeft", () => 30);
}

describe("An evening, in Chromium", () => {
  const browsers = useBrowser({ tempo: 10 });
  afterEach(() => mock.restoreAll());

  it("is started and voted on with a phone, moves its standings, and crowns a champion", async () => {
    await openEmptyParty(browsers.server);
    const ada = await (await openPhone(browsers)).join("Ada");
    // So many that only the games of words and drawings seat them all.
    const guests = await letIn(
      browsers.server,
      range(12).map((at) => `Guest ${at}`),
    );
    const { lobby } = guests[0]!;
    await ada.pickGame("Yes, But");
    await ada.unfold("Options");
    await ada.fill({ Rounds: "1" });
    await ada.page.keyboard.press("Enter");
    await until(() =>
      lobby.state.options.some(({ key, value }) => `${key} ${value}` === "rounds 1"),
    );
    const tv = await openTv(browsers);

    await ada.press("30 min");
    await tv.sees("Vote for game 1");
    await ada.sees("Ada, it is your vote.", "status");
    await until(() => ada.fits(ada.find("heading", "Vote for game 1")));
    assert.equal(await ada.find("button", "Start game").count(), 0);
    await ada.press(/^Yes, But/);
    await until(() => guests.every((guest) => guest.lobby.state.sitting));
    const tabs = await Promise.all(guests.map((guest) => guest.openMatch()));
    // By seat. Ada, who has the first, lets her time run out.
    const nobody = { state: { seats: [], status: "finished" } } as never;
    await playToEnd([nobody, ...tabs]);

    await ada.press("Vote for the next game");
    await ada.sees("Vote for game 2");
    await ada.sees("+3", "list", "Standings");
    await tv.find("region", "Result").waitFor();
    keepVoteOpen();
    // Half of the room, but not all of it, which would start the game.
    const [gameId] = lobby.state.evening.choices;
    for (const guest of guests.slice(0, 7)) await guest.lobby.do("vote-game", { gameId });
    await tv.sees("+3", "list", "Standings");
    assert.ok(await ada.fits(ada.find("button", "Pause the evening")));
    await ada.press("Pause the evening");
    await tv.sees(/Up next/);
    assert.equal(await tv.find("region", "Result").count(), 0, "The podium does not come back");
    await ada.find("button", "Start game").waitFor();
    await ada.press("Resume the evening");
    await ada.press("End the evening");
    await ada.confirm("no finale");
    await ada.sees(/Champions? of the night/, "dialog", "The recap");
    await ada.press("Close");
    for (const screen of [ada, tv]) await screen.sees(/the champions?!/, "heading");
    const secondCrown = ada.page.locator(".scoreboard").getByText(/of the night/);
    assert.equal(await secondCrown.count(), 0);
    await ada.press("Back to the games");
    await secondCrown.waitFor({ state: "attached" });
    await tv.sees(/Up next/i);
  });

  for (const [kind, names] of Object.entries({
    ordinary: ORDINARY_NAMES,
    widest: range(11).map(widestName),
  })) {
    it(`fits a TV and a phone with ${kind} names, and passes axe`, async () => {
      keepVoteOpen();
      const guests = await beforeTheFinale(names);
      const host = guests[0]!;
      const phone = await (await openPhone(browsers)).join("Zoë");
      await handOver(host, "Zoë");
      const tv = await openTv(browsers);
      const { choices } = host.lobby.state.evening;
      for (const [at, guest] of guests.slice(2).entries()) {
        await guest.lobby.do("vote-game", { gameId: choices[at % 3 === 0 ? 1 : 0] });
      }

      const fitting = new Fitting();
      async function check(where: string, words: RegExp): Promise<void> {
        for (const screen of [phone, tv]) {
          await screen.sees(words, "heading");
          assert.deepEqual(await faultsOn(screen, where), []);
        }
        await fitting.onTv(tv, `${where}, ${kind}`);
        await fitting.onPhone(phone, `${where}, ${kind}`);
      }
      await phone.sees("Zoë", "list", "Players");
      await check("vote", /Vote for the finale/);
      await phone.press("End the evening");
      await phone.confirm();
      await check("champion", /is the champion/);
      fitting.assertAllFit();
    });
  }

  async function beforeTheFinale(names: string[]): Promise<Guest[]> {
    const { server } = browsers;
    await openEmptyParty(server);
    const guests = await letIn(server, names);
    const { lobby } = guests[0]!;
    await lobby.do("start-evening", { minutes: 30 });
    const scoresOf = (points: number[]) =>
      lobby.state.members.map(({ id: memberId, name, badge }, at) => {
        return { memberId, name, badge, points: points[at] ?? 0 };
      });
    const [scores, gains] = [scoresOf([4, 5, 2, 7, 0, 3, 1]), scoresOf([0, 0, 2, 3, 0, 1])];
    const evening = {
      scores,
      gains,
      played: ["mower", "quidditch", "blackjack"],
      isFinaleNext: true,
    };
    await server.restart();
    server.sql(
      "UPDATE parties SET document = json_patch(document, ?)",
      JSON.stringify({ evening }),
    );
    for (const guest of guests) await guest.openLobby();
    return guests;
  }
});
