/** Kills the built command again and again while parties play on it. */
import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { sum } from "../../shared/lists.ts";
import { Random, seedFromText } from "../../shared/kit/random.ts";
import type { LiveEntry, MatchRecord } from "../../shared/match/record.ts";
import { serveCommand, type ServingCommand } from "../support/command.ts";
import { until } from "../support/until.ts";
import { Evening, type Plan } from "./evening.ts";
import type { Venue } from "./line.ts";
import { BEAT_MS, PACE } from "./player.ts";

export const CLASSICS: Plan[] = [
  { gameId: "space-race", options: { fuel: 8 } },
  { gameId: "blackjack", options: { rounds: 1 } },
  { gameId: "quidditch", options: { lastLevel: 1, bots: "hard" }, watch: true },
  { gameId: "mower", options: { rounds: 2, bots: "hard" } },
];
export const MODES: Plan[] = [
  { gameId: "space-race", mode: "mutiny", options: { races: 1 } },
  { gameId: "blackjack", mode: "showdown", options: { rounds: 2 } },
  { gameId: "quidditch", mode: "beaters", options: { lastLevel: 2, bots: "hard" } },
  { gameId: "mower", mode: "turf-war", options: { seconds: 20 } },
];
const FAST_CLOCK = {
  NODE_OPTIONS: `--import=${new URL("fast-clock.js", import.meta.url).href}`,
  CLOCK_PACE: String(PACE),
};
const LONGEST_LIFE_MS = 2000;
const REJOIN_MS = 10_000;
const LAST_MATCH_MS = 90_000;

/**
 * The seed settles when the kills and cuts fall. The dice and the scheduler are not its to settle.
 * @returns the outcome, in one line
 */
export async function survive(plans: Plan[], kills: number, seed: string): Promise<string> {
  const randomFor = (purpose: string) => new Random(seedFromText(`${seed} ${purpose}`));
  const fate = randomFor("fate");
  let server = await serveCommand(FAST_CLOCK);
  const again = { ...FAST_CLOCK, PORT: String(server.port), DATA_DIR: server.dataDir };
  const venue: Venue = { url: server.url.replace("localhost", "127.0.0.1"), life: 0, faults: [] };
  const evenings = plans.map((plan) => new Evening(venue, plan, randomFor(plan.gameId)));
  const matches = () => evenings.flatMap(({ ledger }) => [...ledger.matches.values()]);
  const milestones = () => sum(matches().map((match) => match.milestones));
  let [isWindingDown, cuts] = [false, 0];
  let beats: NodeJS.Timeout | undefined;
  // The SDK warns of every handshake that a kill breaks off.
  const { warn } = console;
  console.warn = () => undefined;

  async function waitFor(holds: () => boolean, patienceMs: number): Promise<void> {
    await until(() => venue.faults.length > 0 || holds(), patienceMs).catch(() => {
      assert.fail(`In life ${venue.life}, never came true: ${holds.toString()}`);
    });
    if (venue.faults.length > 0) throw venue.faults[0];
  }

  async function live(): Promise<void> {
    const [kind, ms, victim] = [fate.below(10), fate.below(LONGEST_LIFE_MS), fate.below(1000)];
    // Some kills fall while the rooms are being revived. The next life answers for both.
    if (kind === 0) return pause(ms / 10);
    await waitFor(() => evenings.every(({ isBack }) => isBack), REJOIN_MS);
    const [end, before] = [performance.now() + ms, milestones()];
    if (kind % 2 === 1) {
      await pause(ms / 2);
      const lines = evenings.flatMap((evening) => evening.lines).filter(({ room }) => room);
      lines[victim % lines.length]?.cut();
      cuts++;
    }
    // The moment after a catch or a finish is shown is too short for chance to find.
    await waitFor(() => performance.now() > end || milestones() > before, REJOIN_MS);
  }

  try {
    for (const evening of evenings) await evening.gather();
    beats = setInterval(() => {
      for (const evening of evenings) {
        evening.beat(isWindingDown).catch((error: unknown) => venue.faults.push(error));
      }
    }, BEAT_MS);
    while (venue.life < kills) {
      await live();
      await kill(server);
      venue.life++;
      server = await serveCommand(again);
    }
    isWindingDown = true;
    await waitFor(() => evenings.every(({ isBack }) => isBack), REJOIN_MS);
    await waitFor(() => evenings.every((it) => it.isBetweenMatches), LAST_MATCH_MS);

    const records: MatchRecord[][] = [];
    for (const evening of evenings) records.push(await evening.audit());
    assert.deepEqual(venue.faults, []);
    await kill(server);
    const log = records.flat().map((record) => record.log);
    const byGame = records.map((ofGame) => `${ofGame.length} ${ofGame[0]?.game}`);
    return [
      `${kills} kills`,
      `${cuts} cuts`,
      `${log.flat().filter((entry) => "action" in entry).length} actions`,
      `${sum(log.map((entries) => (entries.at(-1) as Partial<LiveEntry>).tick ?? 0))} ticks`,
      `${sum(evenings.map(({ ledger }) => ledger.chat.size))} chat lines`,
      `${sum(evenings.map(({ ledger }) => ledger.snacks.size))} snacks`,
      `${log.length} results (${byGame.join(", ")})`,
      `at most ${Math.max(...matches().map((match) => match.mostTicksLost))} ticks lost`,
    ].join(", ");
  } finally {
    clearInterval(beats);
    for (const player of evenings.flatMap(({ players }) => players)) player.leave();
    await server.stop("SIGKILL");
    console.warn = warn;
  }
}

async function kill(server: ServingCommand): Promise<void> {
  const { exitCode, stdout, stderr } = await server.stop("SIGKILL");
  assert.equal(exitCode, null, `The server ended by itself: ${stderr}`);
  assert.doesNotMatch(stdout + stderr, /"level":(50|60|"error"|"fatal")/);
}
