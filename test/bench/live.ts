/** Quidditch on its busiest level: beside a bare room, and with a crowd watching. */
import { setTimeout as pause } from "node:timers/promises";
import { Client } from "@colyseus/sdk";
import { resolveOptions } from "../../games/quidditch/rules/options.ts";
import { inputFor, TICK, type Input } from "../../shared/kit/live/input.ts";
import type { MatchView } from "../../shared/match/schema.ts";
import { until } from "../support/until.ts";
import { connect, openMatch, type AnyRoom } from "./clients.ts";
import { makeMany, summarise, type Figures } from "./figures.ts";
import { MeasuredServer } from "./servers.ts";

const LEVEL = { firstLevel: 7 };
const MATCHES = 100;
const CAPACITY_STEP = 25;
const ON_TIME = 0.99;
/** Past the countdown, and long enough for the code to have been compiled. */
const WARM_UP_MS = 4000;
/** For a server to finish with those who have left. */
const SETTLE_MS = 1000;

export async function measureLive(runs: number, seconds: number) {
  const [ours, bare] = [await MeasuredServer.start("ours"), await MeasuredServer.start("bare")];
  const flyOurs = (count: number, time = seconds) =>
    underLoad(
      ours,
      count,
      time,
      () => openQuidditch(ours.url),
      () => countTicks(ours.url),
    );
  const flyBare = (count: number, time = seconds) =>
    underLoad(bare, count, time, () => openBareRoom(bare.url));
  await Promise.all([flyOurs(MATCHES / 2, 1), flyBare(MATCHES / 2, 1)]);

  const results: Figures[] = [];
  for (let run = 0; run < runs; run++) {
    const [our, their] = [await flyOurs(MATCHES), await flyBare(MATCHES)];
    results.push({
      liveCpuRatio: our.cores / their.cores,
      liveCores: our.cores,
      bareCores: their.cores,
      ticksOnTime: our.onTime,
    });
  }
  await bare.stop();

  // From there, more or fewer matches, to find the most at which 99% of ticks are on time.
  const figures = summarise(results);
  const holds = async (count: number) => (await flyOurs(count)).onTime >= ON_TIME;
  let held = MATCHES;
  if (Number(figures.ticksOnTime) >= ON_TIME) {
    while (await holds(held + CAPACITY_STEP)) held += CAPACITY_STEP;
  } else {
    do held -= CAPACITY_STEP;
    while (held > 0 && !(await holds(held)));
  }
  await ours.stop();
  return { ...figures, liveMatchesPerCore: held };
}

/** What each spectator adds to the cost of a match that nobody watches. */
export async function measureSpectators(runs: number, seconds: number) {
  const results: Figures[] = [];
  const server = await MeasuredServer.start("ours");
  while (results.length < runs) {
    const { rooms, matchId } = await openMatch(server.url, "quidditch", 2, LEVEL);
    // The match waits for its players' first inputs.
    const crowd = await makeMany(1000, () => connect(server.url, `matches/${matchId}/connections`));
    const stop = steerAtRandom(rooms, 0);
    await pause(WARM_UP_MS - SETTLE_MS);
    const coresWith = async (watchers: number) => {
      for (const room of crowd.splice(watchers)) room.connection.close(1000);
      await until(() => stateOf(rooms).watchers === watchers, 30_000);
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

async function underLoad(
  server: MeasuredServer,
  count: number,
  seconds: number,
  open: () => Promise<AnyRoom[]>,
  ticks = async () => ({ all: 0, onTime: 0 }),
) {
  const rooms = (await makeMany(count, open)).flat();
  const stop = steerAtRandom(rooms);
  await pause(WARM_UP_MS);
  const before = await ticks();
  const { cores } = await server.during(() => pause(seconds * 1000));
  const after = await ticks();
  stop();
  await Promise.all(rooms.map((room) => room.leave()));
  return { cores, onTime: (after.onTime - before.onTime) / (after.all - before.all) };
}

/** Sixty inputs a second from each, which change six times a second. Returns a way to stop. */
export function steerAtRandom(rooms: readonly AnyRoom[], reach = 1): () => void {
  const handles = rooms.map((room) => room.input<Input>());
  const way = () => reach * (Math.floor(Math.random() * 3) - 1);
  const start = performance.now();
  let ticks = 0;
  const timer = setInterval(() => {
    for (; ticks * TICK * 1000 < performance.now() - start; ticks++) {
      for (const handle of handles) {
        if (Math.random() < 0.1) Object.assign(handle.data, inputFor(way(), way(), way() > 0));
        handle.send();
      }
    }
  }, 4);
  return () => clearInterval(timer);
}

async function openQuidditch(url: string): Promise<AnyRoom[]> {
  return (await openMatch(url, "quidditch", 2, LEVEL)).rooms;
}

async function openBareRoom(url: string): Promise<AnyRoom[]> {
  const balls = 1 + (resolveOptions(LEVEL).levels[0]?.hunters.length ?? 0);
  const first: AnyRoom = await new Client(url).create("bare", { balls });
  const rooms: AnyRoom[] = [first, await new Client(url).joinById(first.roomId)];
  for (const room of rooms) room.reconnection.enabled = false;
  return rooms;
}

/** How many ticks the server's rooms have had, and how many began less than one tick late. */
async function countTicks(url: string) {
  const lines = (await (await fetch(`${url}metrics`)).text()).split("\n");
  const read = (name: string) =>
    Number(
      lines
        .find((line) => line.startsWith(`game_night_tick_lateness_seconds_${name}`))
        ?.split(" ")[1],
    );
  return { all: read("count"), onTime: read(`bucket{le="${TICK}"}`) };
}
