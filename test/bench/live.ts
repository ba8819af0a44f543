/** Quidditch on its busiest level: beside a bare room, and with a crowd watching. */
import { setTimeout as pause } from "node:timers/promises";
import { Client } from "@colyseus/sdk";
import { resolveOptions } from "../../shared/games/quidditch/options.ts";
import { inputFor, TICK, type Input } from "../../shared/live/input.ts";
import { connect, openMatch, type AnyRoom } from "./clients.ts";
import { makeMany, summarise, type Figures } from "./figures.ts";
import { MeasuredServer } from "./servers.ts";

const LEVEL = { firstLevel: 7 };
const MATCHES = 100;
/** Past the countdown, and long enough for the code to have been compiled. */
const WARM_UP_MS = 5000;
const MEASURED_MS = 5000;

export async function measureLive(runs: number) {
  const results: Figures[] = [];
  for (let run = 0; run < runs; run++) {
    const ours = await MeasuredServer.start("ours");
    const our = await underLoad(
      ours,
      () => openQuidditch(ours.url),
      () => countTicks(ours.url),
    );
    const bare = await MeasuredServer.start("bare");
    const their = await underLoad(bare, () => openBareRoom(bare.url));
    results.push({
      liveCpuRatio: our.cores / their.cores,
      liveCores: our.cores,
      bareCores: their.cores,
      ticksOnTime: our.onTime,
    });
  }
  return summarise(results);
}

export async function measureSpectators(runs: number) {
  const results: Figures[] = [];
  for (let run = 0; run < runs; run++) {
    const server = await MeasuredServer.start("ours");
    const { rooms, matchId } = await openMatch(server.url, "quidditch", 2, LEVEL);
    const stop = steerAtRandom(rooms, 0);
    const watch = () => connect(server.url, `matches/${matchId}/connections`);
    const coresWith = async (newcomers: number) => {
      await makeMany(newcomers, watch);
      await pause(WARM_UP_MS / 2);
      return (await server.during(() => pause(MEASURED_MS))).cores;
    };
    const [alone, hundred, thousand] = [
      await coresWith(0),
      await coresWith(100),
      await coresWith(900),
    ];
    results.push({ spectatorCostRatio: (thousand - alone) / 1000 / ((hundred - alone) / 100) });
    stop();
    await server.stop();
  }
  return summarise(results);
}

async function underLoad(
  server: MeasuredServer,
  open: () => Promise<AnyRoom[]>,
  ticks = async () => ({ all: 0, onTime: 0 }),
) {
  const stop = steerAtRandom((await makeMany(MATCHES, open)).flat());
  await pause(WARM_UP_MS);
  const before = await ticks();
  const { cores } = await server.during(() => pause(MEASURED_MS));
  const after = await ticks();
  stop();
  await server.stop();
  return { cores, onTime: (after.onTime - before.onTime) / (after.all - before.all) };
}

/** Sixty inputs a second from each, which change six times a second. Returns a way to stop. */
function steerAtRandom(rooms: readonly AnyRoom[], reach = 1): () => void {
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
