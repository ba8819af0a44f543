/** Quidditch on its busiest level: beside a bare room, and with a crowd watching. */
import { setTimeout as pause } from "node:timers/promises";
import { Client } from "@colyseus/sdk";
import { senderFor } from "../../client/ui/match/input-sender.ts";
import { resolveOptions } from "../../games/quidditch/rules/options.ts";
import { inputFor, NO_INPUT, TICK, type Input } from "../../shared/kit/live/input.ts";
import type { MatchView } from "../../shared/match/schema.ts";
import { until } from "../support/until.ts";
import { connect, openMatch, type AnyRoom } from "./clients.ts";
import { makeMany, summarise, type Figures } from "./figures.ts";
import { MeasuredServer } from "./servers.ts";

const LEVEL = { firstLevel: 7 };
/** Matches, so few that both servers and their clients fit on two slow cores. */
const LIGHT_LOAD = 25;
const CAPACITY_STEP = 10;
/** The one process that plays every client has its own core full before this. */
const MOST_STEPS = 32;
const ON_TIME = 0.99;
/** The share of the ticks that must have been taken at all. A few matches end. */
const PLAYING = 0.8;
/** Past the countdown, and long enough for the code to have been compiled. */
const WARM_UP_MS = 4000;
/** For a server to finish with those who have left. */
const SETTLE_MS = 1000;

interface Ticks {
  all: number;
  late: number;
}

interface Contender {
  server: MeasuredServer;
  open(): Promise<AnyRoom[]>;
  countTicks(): Promise<Ticks>;
}

async function startContenders(): Promise<[ours: Contender, bare: Contender]> {
  const [ours, bare] = [await MeasuredServer.start("ours"), await MeasuredServer.start("bare")];
  return [
    { server: ours, open: () => openQuidditch(ours.url), countTicks: () => countTicks(ours.url) },
    { server: bare, open: () => openBareRoom(bare.url), countTicks: () => bare.bareTicks() },
  ];
}

/** Both run at the same moment, so that the machine's drift is the same for both. */
export async function measureLive(runs: number, seconds: number) {
  const contenders = await startContenders();
  const results: Figures[] = [];
  for (let run = -1; run < runs; run++) {
    const [our, bare] = await underLoad(contenders, LIGHT_LOAD, seconds);
    if (run < 0) continue;
    results.push({
      // By the tick, since a match that has ended costs nothing.
      liveCpuRatio: our!.tickCpuUs / bare!.tickCpuUs,
      liveTickCpuUs: our!.tickCpuUs,
      bareTickCpuUs: bare!.tickCpuUs,
      liveCores: our!.cores,
      bareCores: bare!.cores,
      ticksOnTime: our!.onTime,
    });
  }
  await Promise.all(contenders.map(({ server }) => server.stop()));
  return summarise(results);
}

/** The most matches at which 99% of ticks are on time, each server by itself. */
export async function measureCapacity(seconds: number) {
  const held: number[] = [];
  for (const contender of await startContenders()) {
    await underLoad([contender], LIGHT_LOAD, 1);
    held.push(
      await mostThatHold(async (count) => {
        const [flown] = await underLoad([contender], count, seconds);
        return flown!.onTime >= ON_TIME && flown!.ticks >= PLAYING * count * (seconds / TICK);
      }),
    );
    await contender.server.stop();
  }
  const [ours = 0, bare = 0] = held;
  const liveMatchesRatio = Number((ours / bare).toPrecision(3));
  return { liveMatchesRatio, liveMatchesPerCore: ours, bareMatchesPerCore: bare };
}

/** By halving, so that a faster machine takes no more tries. */
async function mostThatHold(holds: (count: number) => Promise<boolean>): Promise<number> {
  let [holding, failing] = [0, MOST_STEPS];
  while (failing - holding > 1) {
    const middle = Math.floor((holding + failing) / 2);
    if (await holds(middle * CAPACITY_STEP)) holding = middle;
    else failing = middle;
  }
  return holding * CAPACITY_STEP;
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

async function underLoad(contenders: readonly Contender[], count: number, seconds: number) {
  const rooms: AnyRoom[] = [];
  for (const it of contenders) rooms.push(...(await makeMany(count, () => it.open())).flat());
  const stop = steerAtRandom(rooms);
  await pause(WARM_UP_MS);
  const flown = await Promise.all(
    contenders.map(async (it) => {
      const before = await it.countTicks();
      const { cores, cpuMs } = await it.server.during(() => pause(seconds * 1000));
      const after = await it.countTicks();
      const ticks = after.all - before.all;
      const onTime = 1 - (after.late - before.late) / ticks;
      return { cores, ticks, onTime, tickCpuUs: (cpuMs * 1000) / ticks };
    }),
  );
  stop();
  await Promise.all(rooms.map((room) => room.leave()));
  await pause(SETTLE_MS);
  return flown;
}

/** Our rooms are sent inputs as the page sends them, and the bare room as the SDK does. */
function steererOf(room: AnyRoom): (input: Input) => void {
  if (room.name !== "bare") return (input) => senderFor(room).send(input);
  const handle = room.input<Input>();
  return (input) => {
    Object.assign(handle.data, input);
    handle.send();
  };
}

/** Sixty inputs a second from each, which change six times a second. Returns a way to stop. */
export function steerAtRandom(rooms: readonly AnyRoom[], reach = 1): () => void {
  const players = rooms.map((room) => ({ steer: steererOf(room), input: NO_INPUT }));
  const way = () => reach * (Math.floor(Math.random() * 3) - 1);
  const start = performance.now();
  let ticks = 0;
  const timer = setInterval(() => {
    for (; ticks * TICK * 1000 < performance.now() - start; ticks++) {
      for (const player of players) {
        if (Math.random() < 0.1) player.input = inputFor(way(), way(), way() > 0);
        player.steer(player.input);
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

/** How many ticks the server's rooms have had, and how many began a whole tick late. */
async function countTicks(url: string): Promise<Ticks> {
  const lines = (await (await fetch(`${url}metrics`)).text()).split("\n");
  const read = (name: string) =>
    Number(
      lines
        .find((line) => line.startsWith(`game_night_tick_lateness_seconds_${name}`))
        ?.split(" ")[1],
    );
  return { all: read("count"), late: read("count") - read(`bucket{le="${TICK}"}`) };
}
