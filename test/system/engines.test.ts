import assert from "node:assert/strict";
import type { MowerView } from "../../games/mower/rules/schema.ts";
import { chase } from "../support/flying.ts";
import { openLive } from "../support/live.ts";
import { until } from "../support/until.ts";
import { ENGINES } from "../support/webdriver/engines.ts";
import { useSessions } from "../support/webdriver/sessions.ts";

for (const engine of ENGINES) {
  describe(`A party with a TV, in ${engine.name}`, () => {
    const room = useSessions(engine);

    async function gather(): Promise<void> {
      const { phone, tv } = room;
      await room.open(tv, "");
      await tv.press("Open a party on this TV");
      await tv.sees("The first to join becomes the host.");
      await room.open(phone, `p/${(await tv.driver.getCurrentUrl()).split("/").at(-1)}`);
      await phone.enter({ "Your name": "Åsa", "Your age": "30" });
      await tv.sees("Åsa", "list", "Players");
    }

    async function pick(game: string, options: Record<string, string> = {}): Promise<void> {
      await room.phone.press(game, "radio");
      await room.tv.sees(new RegExp(`Up next ${game}`, "i"));
      await room.phone.press("Options", "summary");
      // A slow machine must not lose its turn to a bot.
      const timer = await room.phone.look("combobox", "Turn timer");
      await timer?.findElement({ css: "[value='0']" }).click();
      await room.phone.enter(options);
    }

    async function start(game: string): Promise<string> {
      await room.phone.press("Start game");
      await room.phone.find("log", "Game log");
      await Promise.all([room.phone.seesBoard(), room.tv.seesBoard()]);
      await room.phone.pressIfThere("Got it");
      await photograph(game);
      return room.server.sql<{ id: string }>("SELECT id FROM matches")[0]!.id;
    }

    async function playOn(...buttons: string[]): Promise<void> {
      await room.phone.waitFor("the result", async () => {
        for (const button of buttons) await room.phone.pressIfThere(button);
        return room.phone.look("region", "Result");
      });
    }

    async function bothSeeResult(words: RegExp | string, game: string): Promise<void> {
      for (const screen of [room.phone, room.tv]) await screen.sees(words, "region", "Result");
      await room.phone.sees("Fairness check passed");
      await photograph(`${game} result`);
    }

    async function photograph(what: string): Promise<void> {
      await room.phone.photograph(`${engine.name}, ${what}, phone`);
      await room.tv.photograph(`${engine.name}, ${what}, TV`);
    }

    it("brings a snack, plays Space Race and keeps the score", async () => {
      const { phone, tv } = room;
      await gather();
      await phone.enter({ Snack: "Crisps", Cost: "2.50" });
      await tv.sees(/Crisps.*Åsa/, "list", "Snacks");
      await phone.press("Add bot");
      await pick("Space Race", { Fuel: "5" });
      await photograph("lobby");
      await start("Space Race");
      await playOn("Roll dice");
      await tv.sees("Åsa rolls", "log", "Game log");
      await bothSeeResult(/Åsa/, "Space Race");
      await phone.press("Back to party");
      await phone.press("Games played", "summary");
      await phone.sees("Space Race", "list", "Games played");
    });

    it("plays Blackjack", async () => {
      await gather();
      await pick("Blackjack", { Rounds: "1" });
      await start("Blackjack");
      await room.phone.enter({ Bet: "60" });
      await room.tv.sees("Åsa bets 60.", "log", "Game log");
      await playOn("No insurance", "Stand");
      await bothSeeResult("Åsa", "Blackjack");
    });

    it("chases the snitch until the level ends", async () => {
      await gather();
      await room.phone.press("Add a player on this device");
      await room.phone.enter({ "Your name": "Bo", "Your age": "9" });
      await pick("Quidditch", { "Last level": "1" });
      const eyes = await openLive(room.server, await start("Quidditch"));
      // On a busy machine the keys come too late for a catch, and the level's time runs out.
      await chase(eyes, 0, room.phone.steer, 200_000);
      await room.phone.steer({ x: 0, y: 0 });
      assert.ok(eyes.view.cards[0]!.moves[0]! > 0);
      await bothSeeResult(/Åsa|Bo/, "Quidditch");
      await room.phone.sees("Points by level", "region", "Result");
    });

    it("drives a mower off the grid, and ends the match after a question", async () => {
      const { phone, tv, server } = room;
      await gather();
      await phone.press("Add bot");
      await pick("Mower Championship");
      const eyes = await openLive<MowerView>(server, await start("Mower Championship"));
      const startX = eyes.view.crafts[0]!.x;
      await phone.steer({ x: 1, y: 0 });
      await until(() => eyes.view.crafts[0]!.x > startX + 2, 90_000);
      await phone.steer({ x: 0, y: 0 });

      await phone.press("Menu");
      await phone.press("End match");
      const question = await phone.find("alertdialog");
      await phone.waitFor(
        "a question that has faded in",
        async () => (await question.getCssValue("opacity")) === "1",
      );
      await photograph("question");
      await phone.press("End it");
      await tv.sees(/Up next/i);
    });

    async function startShow(game: string): Promise<void> {
      await gather();
      await pick(game, { Rounds: "1" });
      for (const players of [2, 3]) {
        await room.phone.press("Add bot");
        await room.tv.waitFor("the bot", async () => {
          const list = await room.tv.find("list", "Players");
          return (await list.findElements({ css: "li" })).length === players;
        });
      }
      await room.phone.press("Start game");
      await room.phone.find("log", "Game log");
      await room.phone.pressIfThere("Got it");
    }

    it("writes a catch, and splits the sofa", async () => {
      await startShow("Yes, But");
      await room.phone.enter({ "Your catch": "it is all in Latin" });
      await room.tv.sees(/Deal 1 of 3/i);
      await photograph("Yes, But");
      await playOn("Yes", "Most say no");
      await bothSeeResult(/Åsa|Nobody won/, "Yes, But");
    });

    it("draws a lost thing, which the TV then shows", async () => {
      const { phone, tv } = room;
      await startShow("Lost Property");
      await phone.find("img", "Your drawing");
      // WebKit's driver cannot aim at an SVG.
      const origin = await phone.driver.findElement({ css: ".sketch-paper" });
      const pen = phone.driver.actions({ async: true }).move({ origin, x: -60, y: -40 }).press();
      await pen.move({ origin, x: 0, y: 50 }).move({ origin, x: 60, y: -40 }).release().perform();
      await photograph("Lost Property's sketch pad");
      await phone.press("Hand in");
      const label = "Write a false label that others will believe";
      await phone.waitFor("the drawing's turn", async () => {
        if (await phone.look("textbox", label)) await phone.enter({ [label]: "a sock" });
        return tv.look("img", "Drawing by Åsa");
      });
      await photograph("Lost Property");
    });

    it("keeps the score of a real mower race", async () => {
      const { phone, tv } = room;
      await gather();
      await pick("Real Mower Race", { Rounds: "2" });
      await phone.press("Start game");
      for (const name of ["Zoë", "Bo"]) {
        await phone.enter({ Competitor: name, Brand: "Snapper" });
        await tv.sees(name, "table", "Standings");
      }
      await phone.enter({ "Zoë, round 1": "1:23.5", "Bo, round 1": "90" });
      await phone.enter({ "Zoë, round 2": "60", "Bo, round 2": "60" });
      await tv.sees(/Zoë.*2:23.500.*Bo.*2:30.000/, "table", "Standings");
      await photograph("Real Mower Race");
      await phone.press("Close the championship");
      await phone.press("Close it");
      await bothSeeResult("The winner is Zoë!", "Real Mower Race");
    });

    it("would notice an error in a page", async () => {
      await room.open(room.phone, "");
      await room.phone.driver.executeScript(
        "document.head.appendChild(document.createElement('script')).src = '/faulty.js'",
      );
      await until(() => room.faults.length >= 3, 60_000);
      assert.match(room.faults.splice(0).toSorted().join(), /Rejected.*Thrown.*img-src/s);
    });
  });
}
