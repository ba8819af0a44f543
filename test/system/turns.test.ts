import assert from "node:assert/strict";
import { badgeLook } from "../../client/badges.ts";
import blackjack from "../../games/blackjack/rules/index.ts";
import type { BlackjackView } from "../../games/blackjack/rules/schema.ts";
import { useBrowser } from "../support/browser.ts";
import { createParty } from "../support/guests.ts";
import { showOnTv } from "../support/tv.ts";
import { until } from "../support/until.ts";

describe("Taking turns on a phone", () => {
  const browsers = useBrowser({ tempo: 30 });

  it("shows who is away, and tells whoever comes back what was played for them", async () => {
    const host = await createParty(browsers.server, "Cy");
    await showOnTv(browsers.server, host.membership.code);
    const invitation = `p/${host.membership.code}`;
    const ada = await (await browsers.open("phone", invitation)).join("Ada");
    await ada.find("switch", "Use as a controller").check();
    const ben = await (await browsers.open("phone", invitation)).join("Ben");
    await host.lobby.do("pick-game", { gameId: "blackjack" });
    await host.lobby.do("set-option", { key: "rounds", value: "50" });
    await host.lobby.do("set-turn-timer", { seconds: 0 });
    await host.lobby.do("start");
    const table = await host.openMatch();
    const presenceOfBen = () => table.state.seats[2]?.presence;

    await ben.press("Bet 250");
    await ben.press("Place bet");
    await ben.sees("Ben bets 250.", "log", "Game log");
    assert.equal(await ben.find("log", "Played for you").count(), 0);
    await ben.page.goto("about:blank");
    const footer = ada.page.locator("footer");
    await footer.getByText("Offline Ben").waitFor();

    await host.lobby.do("set-turn-timer", { seconds: 30 });
    await until(async () => {
      const { isDue, decision } = table.state.seats[0]!;
      const view = table.state.view as object as BlackjackView;
      if (isDue) await table.ask("act", { decision, action: blackjack.safeAction?.(view, 0) });
      return presenceOfBen() === "stand-in" && view.round > 2;
    }, 60_000);
    await host.lobby.do("set-turn-timer", { seconds: 0 });
    await footer.getByText("Bot sitting in Ben").waitFor();

    await ben.page.goto(invitation);
    await ben.sees(/Ben bets \d+/, "log", "Played for you");
    assert.doesNotMatch(await ben.find("log", "Played for you").innerText(), /Ada|Cy|bets 250/);
    await footer.getByText(/(Offline|Bot sitting in) Ben/).waitFor({ state: "detached" });
    await ben.press("Dismiss");
    await ben.page.reload();
    await ben.sees(/Ben bets \d+/, "log", "Game log");
    assert.equal(await ben.find("log", "Played for you").count(), 0);
  });

  it("hands a shared phone over with a name, a colour and controls of their own", async () => {
    const host = await createParty(browsers.server, "Cy", { watch: true });
    const phone = await (await browsers.open("phone", `p/${host.membership.code}`)).join("Ada");
    await phone.skipAnimations();
    await phone.addLocalPlayer("Ben");
    // Both go to the match from their lobbies.
    await phone.page.route(/matches\/\w+\/connections$/, (route) => route.abort());
    await host.lobby.do("set-turn-timer", { seconds: 0 });
    await host.lobby.do("start");
    const { seats } = (await host.openMatch()).state;

    for (const { name, badge } of seats) {
      const banner = phone.page.locator("footer p", { hasText: `Your turn, ${name}!` });
      const look = await banner.evaluate((node) => {
        const { backgroundColor, fontSize } = getComputedStyle(node);
        const channels = backgroundColor.match(/\d+/g) ?? [];
        const hex = channels.map((it) => Number(it).toString(16).padStart(2, "0")).join("");
        return { colour: `#${hex}`, isLarge: parseFloat(fontSize) >= 24 };
      });
      assert.deepEqual(look, { colour: badgeLook(badge).colour, isLarge: true });
      const button = await phone.find("button", "Roll dice").elementHandle();
      await phone.press("Roll dice");
      await until(() => button?.evaluate((node) => !node.isConnected));
    }
    await phone.sees(/Ben rolls/, "log", "Game log");
    assert.equal(await phone.find("log", "Played for you").count(), 0);
  });
});
