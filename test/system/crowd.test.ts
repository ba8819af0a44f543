/** Builds a copy of the project with a small game of the kit alone, whose crowd picks the winner. */
import assert from "node:assert/strict";
import { cpSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/prepare.js";
import { range } from "../../shared/lists.ts";
import type { MatchRecord } from "../../shared/match/record.ts";
import { useBrowser } from "../support/browser.ts";
import { copyCheckout, run } from "../support/checkout.ts";
import { serveCommand } from "../support/command.ts";
import { createParty, type Guest, type MatchTab } from "../support/guests.ts";
import { TestServer } from "../support/server.ts";
import { until } from "../support/until.ts";

async function buildWithWhispers() {
  const cwd = await copyCheckout();
  symlinkSync(join(ROOT, "node_modules"), join(cwd, "node_modules"));
  rmSync(join(cwd, "games"), { recursive: true });
  cpSync(join(ROOT, "test/support/whispers"), join(cwd, "games/whispers"), { recursive: true });
  cpSync(join(ROOT, "games/tsconfig.json"), join(cwd, "games/tsconfig.json"));
  rmSync(join(cwd, "games/whispers/tsconfig.json"));
  await run(cwd, "npm", "run", "build");
  const program = join(cwd, "dist/cli/main.js");
  await run(cwd, "chmod", "+x", program);
  return { program, cwd };
}

const secretOn = ({ messages }: MatchTab) =>
  (messages.findLast(({ type }) => type === "secret")?.body as { secret: object } | undefined)
    ?.secret;

async function sitDown(players: Guest[]): Promise<MatchTab[]> {
  await Promise.all(players.map((player) => player.openLobby()));
  const tabs = await Promise.all(players.map((player) => player.openMatch()));
  await until(() => tabs.every(secretOn));
  return tabs;
}

describe("A game of thirty with secrets, phases and a crowd", () => {
  const browsers = useBrowser();

  it("loses nothing to a kill in any phase, not even a vote that was not yet counted", async () => {
    const installed = await buildWithWhispers();
    let command = await serveCommand({}, [], installed);
    const url = command.url.replace("localhost", "127.0.0.1");
    const server = Object.assign(new TestServer(), { url });
    async function killAndRestart(): Promise<void> {
      await command.stop("SIGKILL");
      const again = { PORT: String(command.port), DATA_DIR: command.dataDir };
      command = await serveCommand(again, [], installed);
    }

    const host = await createParty(server, "Player 0");
    const players = [host];
    for (const seat of range(30).slice(1)) players.push(await host.invite(`Player ${seat}`));
    const fan = await (await browsers.open("small", `${url}p/${host.membership.code}`)).join("Fan");
    await host.lobby.do("start");
    const whisper = (tab: MatchTab, seat: number) =>
      tab.do("act", { decision: 0, action: { word: `word ${seat}` } });

    let tabs = await sitDown(players);
    await Promise.all(tabs.slice(0, 20).map(whisper));
    await fan.sees("10 are still thinking");
    await fan.find("timer").waitFor();
    const secrets = tabs.map(secretOn);
    await killAndRestart();

    tabs = await sitDown(players);
    assert.deepEqual(tabs.map(secretOn), secrets);
    await Promise.all(tabs.flatMap((tab, seat) => (seat < 20 ? [] : whisper(tab, seat))));
    await fan.press("word 7");
    await until(() => tabs[0]!.state.ballot?.votes === 1);
    await killAndRestart();

    tabs = await sitDown(players);
    await until(() => tabs[0]!.state.ballot?.votes === 1, 30_000);
    await Promise.all(tabs.map((tab, seat) => tab.do("vote", { key: 2, choice: (seat + 1) % 30 })));
    await fan.sees("Player 7", "region", "Result");
    const { result } = (await server.record(host.matchId)) as MatchRecord;
    assert.deepEqual(result?.winners, [7]);
    const link = `${url}watch/${host.matchId}`;
    assert.match(await run(installed.cwd, installed.program, "verify", link), /passed/);
    await command.stop();
  });
});
