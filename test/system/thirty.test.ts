import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { range } from "../../shared/lists.ts";
import type { ActionEntry } from "../../shared/match/record.ts";
import { runCommand, serveCommand } from "../support/command.ts";
import { temporaryFolder } from "../support/folders.ts";
import type { Guest, MatchTab } from "../support/guests.ts";
import { TestServer } from "../support/server.ts";
import { answer, gather, phaseOn, recordFor, secretOn, start } from "../support/shows.ts";
import { until } from "../support/until.ts";

const SEATS = 30;
const PHASES = {
  "yes-but": ["write", "vote", "reveal"],
  "lost-property": ["draw", "label", "guess", "reveal", "gallery"],
};

const isDue = (tab: MatchTab, seat: number) => tab.state.seats[seat]!.isDue;

/** Those who are due come first, or the room would not wait long for them. */
async function sitDownAgain(players: Guest[], due: number[]): Promise<MatchTab[]> {
  await Promise.all(players.map((player) => player.openLobby()));
  const first = await Promise.all(due.map((seat) => players[seat]!.openMatch()));
  const tabs = await Promise.all(
    players.map(async (player, seat) => first[due.indexOf(seat)] ?? player.openMatch()),
  );
  await Promise.all(tabs.map((tab) => tab.catchUp()));
  return tabs;
}

describe("Thirty players, with the server killed in the middle of every kind of phase", () => {
  for (const [gameId, phases] of Object.entries(PHASES)) {
    it(`play ${gameId} to the end, and lose nothing`, async () => {
      let command = await serveCommand();
      const url = command.url.replace("localhost", "127.0.0.1");
      const server = Object.assign(new TestServer(), { url });
      const { host, players } = await gather(server, gameId, SEATS);
      let tabs = await start(players);
      const dueSeats = () => range(SEATS).filter((seat) => isDue(tabs[seat]!, seat));
      const isOver = () => tabs.every((tab) => tab.state.status === "finished");
      const granted: ActionEntry[] = [];
      const killedIn: string[] = [];

      async function answerFor(seats: number[]): Promise<void> {
        const answers = await Promise.all(seats.map((seat) => answer(tabs[seat]!, seat)));
        granted.push(...answers.map((it) => it ?? assert.fail("Time ran out")));
        await Promise.all(tabs.map((tab) => tab.catchUp()));
      }

      async function killAndRestart(): Promise<void> {
        const [due, secrets, { exhibits }] = [dueSeats(), tabs.map(secretOn), tabs[0]!.state];
        await command.stop("SIGKILL");
        command = await serveCommand({ PORT: String(command.port), DATA_DIR: command.dataDir });
        tabs = await sitDownAgain(players, due);
        // A reveal goes on by itself.
        if (due.length === 0) return;
        assert.deepEqual([dueSeats(), tabs.map(secretOn)], [due, secrets]);
        assert.deepEqual(tabs[0]!.state.exhibits, exhibits);
      }

      /** Two choices, since one may be the voter's own. */
      async function voteForFunniest(): Promise<void> {
        const { key } = tabs[0]!.state.ballot!;
        const vote = (tab: MatchTab, choice: number) => tab.ask("vote", { key, choice });
        await Promise.all(tabs.map(async (tab) => (await vote(tab, 0)) && vote(tab, 1)));
        await until(() => !tabs[0]!.state.ballot, 60_000);
      }

      const hasBallot = () => tabs[0]!.state.ballot !== undefined;
      const isNew = () => !killedIn.includes(phaseOn(tabs[0]!));
      while (!isOver()) {
        if (isNew()) {
          killedIn.push(phaseOn(tabs[0]!));
          await answerFor(dueSeats().filter((_, at) => at % 2 === 1));
          await killAndRestart();
        }
        await answerFor(dueSeats());
        if (hasBallot()) await voteForFunniest();
        await until(() => isOver() || isNew() || hasBallot() || dueSeats().length > 0, 60_000);
        await Promise.all(tabs.map((tab) => tab.catchUp()));
      }

      assert.deepEqual(killedIn, phases);
      const record = await recordFor(server, host);
      const spelt = (entries: object[]) => entries.map((it) => JSON.stringify(it)).toSorted();
      assert.deepEqual(spelt(record.log.filter((entry) => "action" in entry)), spelt(granted));
      const made = granted.filter(({ action }) => (action as { kind: string }).kind === phases[0]);
      assert.deepEqual([made.length, record.result?.places.length], [SEATS, SEATS]);
      const file = join(temporaryFolder(), "record.json");
      writeFileSync(file, JSON.stringify(record));
      const verdict = await runCommand(["verify", file]);
      assert.equal(verdict.exitCode, 0, verdict.stdout + verdict.stderr);
      const asStranger = await runCommand(["verify", `${url}watch/${record.id}`]);
      assert.match(asStranger.stderr, /it is for the party's members/);
      await command.stop();
    }).timeout(600_000);
  }
});
