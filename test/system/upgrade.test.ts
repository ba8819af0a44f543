/** The first release's page, bot and database, against this server. */
import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { brotliDecompressSync } from "node:zlib";
import { ROOT } from "../../scripts/prepare.js";
import { builtClient, type ClientPages } from "../../server/http/pages.ts";
import type { MatchRecord } from "../../shared/match/record.ts";
import type { Membership } from "../../shared/wire/protocol.ts";
import { CLIENT_FOLDER, useBrowser, type StoredTab } from "../support/browser.ts";
import { assertVerifies, fixture, openStored, readFixture } from "../support/fixtures.ts";
import { temporaryFolder } from "../support/folders.ts";
import { Guest } from "../support/guests.ts";
import { openLive } from "../support/live.ts";
import type { Screen } from "../support/screens.ts";
import { until } from "../support/until.ts";

/** Ada is its host, and has a tab open on the running match. Hal only watches. */
interface StoredParty {
  hal: Membership;
  finished: MatchRecord;
  runningId: string;
  tab: StoredTab;
}

const { parties, tv } = readFixture("first-release/parties.json") as {
  parties: Record<string, StoredParty>;
  tv: StoredTab;
};

function unpackPage(): ClientPages {
  const folder = temporaryFolder();
  const input = brotliDecompressSync(readFileSync(fixture("first-release/page.tar.br")));
  execFileSync("tar", ["-xf", "-", "-C", folder], { input });
  return builtClient(folder);
}

describe("An upgrade from the first release", () => {
  const browsers = useBrowser();
  const { server } = browsers;
  const [oldPage, newPage] = [unpackPage(), builtClient(CLIENT_FOLDER)];
  const runs = ({ page }: Screen, { build }: ClientPages) =>
    page.locator(`html[data-build="${build}"] [role=log]`).first().waitFor({ state: "attached" });

  beforeEach(() => openStored(server, "first-release", { client: oldPage }));

  /** Until its game is drawn: that release's page throws if its renderer's download is cut off. */
  async function openOldTab(tab: StoredTab, drawn = "canvas"): Promise<Screen> {
    const screen = await browsers.reopen(tab);
    await runs(screen, oldPage);
    await screen.page.locator(drawn).first().waitFor({ state: "attached" });
    return screen;
  }

  /** Nothing here reloads the tabs. They do that themselves. */
  async function upgrade(...screens: Screen[]): Promise<void> {
    await server.restart({ client: newPage, port: new URL(server.url).port, tempo: 20 });
    for (const screen of screens) await runs(screen, newPage);
  }

  async function assertEndsWhole(screen: Screen, { hal, finished, runningId }: StoredParty) {
    await screen.sees("Fairness check passed", "region", "Result");
    assert.deepEqual(await server.record(finished.id), finished);
    for (const id of [finished.id, runningId]) assertVerifies(await server.record(id));

    const lobby = await new Guest(server, hal).openLobby();
    await until(() => lobby.state.sitting?.status === "finished");
    const { history, snackPennies, chat } = lobby.state;
    assert.deepEqual(
      [history.map(({ id }) => id), snackPennies, chat[0]?.text],
      [[finished.id, runningId], 250, "Welcome!"],
    );
  }

  it("lets two people at one tab finish their Space Race, with the TV looking on", async () => {
    const party = parties["space-race"]!;
    const [ada, screen] = [await openOldTab(party.tab), await openOldTab(tv)];
    await ada.sees(/Ada rolls/, "log", "Game log");
    await ada.press("Roll dice");
    await ada.sees(/Bo rolls/, "log", "Game log");

    await upgrade(ada, screen);
    for (const it of [ada, screen]) await it.skipAnimations();
    await ada.playOn("Roll dice");
    await assertEndsWhole(ada, party);
    await ada.page.getByText("Fairness check passed").click();
    await ada.sees("This browser's own randomness went into the seed.");
    await screen.find("region", "Result").waitFor();
  });

  it("ends a game of Blackjack by the rules that it began with", async () => {
    const party = parties.blackjack!;
    const ada = await openOldTab(party.tab);
    await ada.sees(/Ada bets/, "log", "Game log");

    await upgrade(ada);
    await ada.skipAnimations();
    await ada.playOn("Place bet", "No insurance", "Stand");
    await assertEndsWhole(ada, party);
    assert.equal((await server.record(party.runningId)).rulesVersion, 1);
  });

  it("keeps a score sheet that is half filled in", async () => {
    const party = parties["mower-scores"]!;
    const ada = await openOldTab(party.tab, "table");

    await upgrade(ada);
    await ada.fill({ "Kit, round 2": "60" });
    await ada.page.keyboard.press("Enter");
    await ada.sees(/Kit.*2:04.*Gran.*2:11/, "table", "Standings");
    await ada.press("Close the championship");
    await ada.confirm("Kit wins");
    await assertEndsWhole(ada, party);
  });

  it("keeps Quidditch paused until the host lets it go on", async () => {
    const party = parties.quidditch!;
    const ada = await openOldTab(party.tab);

    await upgrade(ada);
    await ada.sees("Paused by the host");
    await ada.pressInMenu("Resume");
    await assertEndsWhole(ada, party);
  });

  it("goes on with a mower championship, under the old page and then the new", async () => {
    const party = parties.mower!;
    const eyes = await openLive(server, party.runningId);
    const stoppedAt = eyes.view.tick;
    assert.ok(stoppedAt > 0);
    const ada = await openOldTab(party.tab);
    await until(() => eyes.view.tick > stoppedAt);

    await upgrade(ada);
    await assertEndsWhole(ada, party);
  });

  it("lets that release's bot join a stored party and play", async () => {
    const party = parties["space-race"]!;
    const [membership] = JSON.parse(party.tab.localStorage["game-night:seats"]!) as [Membership];
    await server.restart({ tempo: 100 });
    const lobby = await new Guest(server, membership).openLobby();
    await lobby.do("end-match", { matchId: party.runningId });
    await lobby.do("play-next", { on: false });
    const bo = lobby.state.members.find(({ name }) => name === "Bo");
    await lobby.do("remove", { memberId: bo?.id });

    const args = [fixture("first-release/bot.mjs"), server.url, membership.code];
    const bot = promisify(execFile)(process.execPath, args, { cwd: ROOT, timeout: 60_000 });
    await until(() => lobby.state.members.some((it) => it.name === "Robot" && it.isOnline));
    await lobby.do("start");
    assert.match((await bot).stdout, /^Place [12]\n$/);
  });
});
