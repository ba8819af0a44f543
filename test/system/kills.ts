/** Kills the built command again and again while clubs play on it. */
import assert from "node:assert/strict";
import { setMaxListeners } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { sum } from "../../shared/lists.ts";
import { Random, seedFromText } from "../../shared/kit/random.ts";
import { serveCommand, type ServingCommand } from "../support/command.ts";
import { until } from "../support/until.ts";
import type { Venue } from "./line.ts";
import type { Plan } from "./plans.ts";
import { BEAT_MS, PACE } from "./player.ts";
import { Regulars } from "./regulars.ts";

const FAST_CLOCK = {
  NODE_OPTIONS: `--import=${new URL("fast-clock.js", import.meta.url).href}`,
  CLOCK_PACE: String(PACE),
};
const SHORT_LIFE_MS = 2000;
/** A restart gives a phase or a vote its whole time again, so only a long life sees one out. */
const LONG_LIFE_MS = 7000;
const REJOIN_MS = 120_000;
const NEXT_GOAL_MS = 480_000;

/**
 * Kills it at least so many times, and goes on until each club has reached its goals.
 * The seed settles when the kills and cuts fall. The dice and the scheduler are not its to settle.
 * @returns what was reached, and how often
 */
export async function survive(plans: readonly Plan[], kills: number, seed: string) {
  const randomFor = (purpose: string) => new Random(seedFromText(`${seed} ${purpose}`));
  const fate = randomFor("fate");
  let server = await serveCommand(FAST_CLOCK);
  const again = { ...FAST_CLOCK, PORT: String(server.port), DATA_DIR: server.dataDir };
  const url = server.url.replace("localhost", "127.0.0.1");
  const closer = new AbortController();
  setMaxListeners(0, closer.signal);
  let mourn: (nothing: undefined) => void;
  const nextDeath = () => new Promise<undefined>((resolve) => (mourn = resolve));
  const venue: Venue = {
    url,
    life: 0,
    death: nextDeath(),
    kills,
    faults: [],
    closing: closer.signal,
  };
  const clubs = plans.map((plan, at) => new Regulars(venue, plan, randomFor(`club ${at}`)));
  const matches = () => clubs.flatMap((it) => it.ledgers).flatMap((it) => [...it.matches.values()]);
  const milestones = () => sum(clubs.map(({ ledgers }) => ledgers.at(-1)?.latest?.milestones ?? 0));
  const noteFault = (error: unknown) => venue.faults.push(error);
  let [cuts, playedLife] = [0, 0];
  let beats: NodeJS.Timeout | undefined;
  // The SDK warns of every handshake that a kill breaks off.
  const { warn } = console;
  console.warn = () => undefined;

  async function waitFor(holds: () => boolean, patienceMs: number): Promise<void> {
    await until(() => venue.faults.length > 0 || holds(), patienceMs).catch(() => {
      const lacks = clubs.flatMap(({ name, goals, isBack }) =>
        [...goals.missing, ...(isBack ? [] : ["its return"])].map((it) => `${name} lacks ${it}`),
      );
      assert.fail(
        [`In life ${venue.life}, never came true: ${String(holds)}`, ...lacks].join("\n"),
      );
    });
    if (venue.faults.length > 0) throw venue.faults[0];
  }

  async function inEachClub(task: (club: Regulars) => Promise<void>): Promise<void> {
    let done = 0;
    for (const club of clubs) task(club).then(() => done++, noteFault);
    await waitFor(() => done === clubs.length, REJOIN_MS);
  }

  const areAllBack = () => clubs.every(({ isBack }) => isBack);
  const areAllDone = () => clubs.every(({ isDone }) => isDone);
  const isKillWanted = () => clubs.some(({ wantsKill }) => wantsKill);

  async function liveByChance(): Promise<void> {
    const [kind, ms, victim] = [fate.below(10), fate.below(SHORT_LIFE_MS), fate.below(1000)];
    // Some kills fall while the rooms are being revived. The next life answers for both.
    if (kind === 0) return pause(ms / 10);
    await waitFor(areAllBack, REJOIN_MS);
    const isLong = kind === 2;
    const [end, before] = [performance.now() + (isLong ? LONG_LIFE_MS : ms), milestones()];
    if (kind % 2 === 1) {
      await pause(ms / 2);
      const lines = clubs.flatMap((club) => club.lines).filter(({ room }) => room);
      lines[victim % lines.length]?.cut();
      cuts++;
    }
    // The moment after a catch or a finish is shown is too short for chance to find.
    const isTime = () => performance.now() > end || (!isLong && milestones() > before);
    await waitFor(() => isTime() || isKillWanted(), REJOIN_MS);
  }

  async function restart(): Promise<void> {
    for (const { moments, goals } of clubs) for (const moment of moments) goals.reach(moment);
    await kill(server);
    mourn(undefined);
    venue.life++;
    venue.death = nextDeath();
    server = await serveCommand(again);
  }

  try {
    await inEachClub((club) => club.gather());
    beats = setInterval(() => {
      // On a busy machine, live games at this pace would leave no time to revive the other rooms.
      if (playedLife < venue.life && !areAllBack()) return;
      playedLife = venue.life;
      for (const club of clubs) club.beat().catch(noteFault);
    }, BEAT_MS);
    for (const club of clubs) club.play().catch(noteFault);
    while (!areAllDone()) {
      if (venue.life < venue.kills) await liveByChance();
      else await waitFor(() => areAllDone() || (isKillWanted() && areAllBack()), NEXT_GOAL_MS);
      await restart();
    }
    await waitFor(areAllBack, REJOIN_MS);
    await inEachClub((club) => club.checkRecords());
    await kill(server);

    const ticksLost = Math.max(...matches().map((match) => match.mostTicksLost));
    return [
      `${venue.life} kills, ${cuts} cuts, ${matches().length} results, at most ${ticksLost} ticks lost`,
      ...clubs.map((it) => `${it.name}: ${String(it.goals)}, a night ×${it.ledgers.length}`),
    ].join("\n");
  } finally {
    closer.abort();
    clearInterval(beats);
    for (const player of clubs.flatMap(({ players }) => players)) player.hangUp();
    await server.stop("SIGKILL");
    console.warn = warn;
  }
}

async function kill(server: ServingCommand): Promise<void> {
  const { exitCode, stdout, stderr } = await server.stop("SIGKILL");
  assert.equal(exitCode, null, `The server ended by itself: ${stderr}`);
  assert.doesNotMatch(stdout + stderr, /"level":(50|60|"error"|"fatal")/);
}
