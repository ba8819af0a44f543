/** Quidditch on its busiest level: beside a bare room, and with a crowd watching. */
import { setTimeout as pause } from "node:timers/promises";
import { TICK } from "../../shared/kit/live/input.ts";
import type { MatchView } from "../../shared/match/schema.ts";
import { until } from "../support/until.ts";
import { connect, openMatch, type AnyRoom } from "./clients.ts";
import { makeMany, summarise, type Figures } from "./figures.ts";
import { Flights, LEVEL, SETTLE_MS, steerAtRandom, TAKE_OFF_MS } from "./flights.ts";
import { MeasuredServer } from "./servers.ts";

/** Of a core, for the bare room. Both servers and their clients then fit on two cores of any speed. */
const LIGHT_LOAD = 0.25;
const WARM_UP_MATCHES = 50;
/** Until then both servers are still collecting what is left from opening the matches. */
const CALM_DOWN_MS = 4000;
/** Long enough to even out the collections. Five are over before the snitch tires, and is caught. */
const RUN_SECONDS = 8;
const CAPACITY_STEP = 10;
/** The one process that plays every client has its own core full before this. */
const MOST_STEPS = 32;
const ON_TIME = 0.99;
/** The share of the ticks that must have been taken at all. A few matches end. */
const PLAYING = 0.9;

/** Both run at the same moment, so that the machine's drift is the same for both. */
export async function measureLive(runs: number, seconds: number) {
  const both = [await Flights.start("ours"), await Flights.start("bare")];
  const results: Figures[] = [];
  const [, warm] = await Promise.all(both.map((it) => it.warmUp(WARM_UP_MATCHES, 6 * seconds)));
  const liveMatches = Math.round((LIGHT_LOAD / warm!.cores) * WARM_UP_MATCHES);
  await Promise.all(both.map((it) => it.keep(liveMatches)));
  await pause(CALM_DOWN_MS);
  for (let run = 0; run < runs; run++) {
    const [our, bare] = await Promise.all(both.map((it) => it.measure(RUN_SECONDS)));
    results.push({
      liveCpuRatio: our!.tickCpuUs / bare!.tickCpuUs,
      liveTickCpuUs: our!.tickCpuUs,
      bareTickCpuUs: bare!.tickCpuUs,
      liveMatches,
      liveCores: our!.cores,
      bareCores: bare!.cores,
      ticksOnTime: our!.onTime,
    });
  }
  await Promise.all(both.map((it) => it.stop()));
  return summarise(results);
}

/**
 * The most matches at which 99% of ticks are on time. The servers take turns, each by itself. A load that
 * holds is raised and one that fails is lowered, by half as much each time, and then by a step in each run.
 */
export async function measureCapacity(runs: number, seconds: number) {
  const both = [await Flights.start("ours"), await Flights.start("bare")];
  const steps = both.map(() => MOST_STEPS / 2);
  const results: Figures[] = [];
  for (let stride = MOST_STEPS / 4; results.length < runs; stride /= 2) {
    const held: number[] = [];
    for (const [at, flights] of both.entries()) {
      const count = steps[at]! * CAPACITY_STEP;
      const doesHold = await holds(flights, count, seconds);
      held.push(doesHold ? count : count - CAPACITY_STEP);
      const next = steps[at]! + (doesHold ? 1 : -1) * Math.ceil(stride);
      steps[at] = Math.max(1, Math.min(MOST_STEPS, next));
    }
    const [liveMatchesPerCore = NaN, bareMatchesPerCore = NaN] = held;
    const liveMatchesRatio = liveMatchesPerCore / bareMatchesPerCore;
    if (stride < 1) results.push({ liveMatchesRatio, liveMatchesPerCore, bareMatchesPerCore });
  }
  await Promise.all(both.map((it) => it.stop()));
  return summarise(results);
}

async function holds(flights: Flights, count: number, seconds: number): Promise<boolean> {
  await flights.keep(count);
  const { onTime, ticks } = await flights.measure(seconds);
  await flights.keep(0);
  return onTime >= ON_TIME && ticks >= PLAYING * count * (seconds / TICK);
}

/** What each spectator adds to the cost of a match that nobody watches. */
export async function measureSpectators(runs: number, seconds: number) {
  const results: Figures[] = [];
  const server = await MeasuredServer.start("ours");
  for (let tries = 0; results.length < runs && tries < 2 * runs; tries++) {
    const { rooms, matchId } = await openMatch(server.url, "quidditch", 2, LEVEL);
    // The match waits for its players' first inputs.
    const crowd = await makeMany(1000, () => connect(server.url, `matches/${matchId}/connections`));
    const stop = steerAtRandom(rooms, 0);
    await pause(TAKE_OFF_MS - SETTLE_MS);
    const coresWith = async (watchers: number) => {
      for (const room of crowd.splice(watchers)) room.connection.close(1000);
      await until(() => stateOf(rooms).watchers === watchers, 30_000);
      // Or what is left of those who have gone is collected in the middle of the measure.
      await server.usage({ collectsGarbage: true });
      await pause(SETTLE_MS);
      return (await server.during(() => pause(seconds * 800))).cores;
    };
    const [thousand, hundred, alone] = [
      await coresWith(1000),
      await coresWith(100),
      await coresWith(0),
    ];
    const [ofMany, ofFew] = [(thousand - alone) / 1000, (hundred - alone) / 100];
    // The snitch can fly into a seeker who stands still, and a match that is over costs nothing.
    if (stateOf(rooms).status === "playing")
      results.push({ spectatorCostRatio: ofMany / ofFew, thousandSpectatorsCores: thousand });
    stop();
    await Promise.all(rooms.map((room) => room.leave()));
  }
  await server.stop();
  return summarise(results);
}

export function stateOf([room]: readonly AnyRoom[]): MatchView {
  return room?.state.toJSON() as MatchView;
}
