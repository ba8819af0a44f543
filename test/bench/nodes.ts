/**
 * A cluster of two nodes against one of one, under the same load at the same moment. Clients and
 * databases share the machine, so it shows what the work costs, and not how much more two can do.
 */
import { setTimeout as pause } from "node:timers/promises";
import { TICK } from "../../shared/kit/live/input.ts";
import { itemAt, range } from "../../shared/lists.ts";
import { HEARTBEAT_MS } from "../../shared/wire/protocol.ts";
import { openMatch, openParty, type AnyRoom } from "./clients.ts";
import { MeasuredCluster, whyNoCluster } from "./cluster.ts";
import { startNextMatch, gatherCrowd, type Crowd } from "./crowd.ts";
import { LeftOut, makeMany, summarise, type Figures } from "./figures.ts";
import { steerAtRandom } from "./flights.ts";

const SEATS = 4;
/** No race is over before its third round is. */
const MOVES_PER_TABLE = 11;
/** These two are for each cluster, and so few that both fit on two cores with their clients. */
const MOVES_PER_SECOND = 200;
const LIVE_MATCHES = 12;
const IDLE_PARTIES = 100;
/** Past the countdown. */
const LIVE_WARM_UP_MS = 3500;
/** For what a node does after it has answered. */
const AFTERMATH_MS = 100;

type Pair = readonly [one: MeasuredCluster, two: MeasuredCluster];

/** Does something in one of the pair, and gives how many of it there were, or else it is by the second. */
type Load = (cluster: MeasuredCluster, side: number) => Promise<number | void>;

export interface NodesPlan {
  runs: number;
  warmUpRuns: number;
  tables: number;
  seconds: number;
}

export async function measureNodes(plan: NodesPlan) {
  const obstacle = whyNoCluster();
  if (obstacle) throw new LeftOut(obstacle);
  const pair = await Promise.all([MeasuredCluster.start(1), MeasuredCluster.start(2)]);
  const figures = {
    ...summarise(await compareTables(pair, plan)),
    ...summarise(await compareLive(pair, plan)),
    ...(await compareIdling(pair)),
  };
  await Promise.all(pair.map((cluster) => cluster.stop()));
  return figures;
}

/** In each run every party starts a further Space Race, and plays it for a while. */
async function compareTables(pair: Pair, { runs, warmUpRuns, tables }: NodesPlan) {
  const parties = await Promise.all(
    pair.map((cluster) => makeMany(tables, () => gatherRacers(cluster.nextUrl()))),
  );
  const results: Figures[] = [];
  for (let run = -warmUpRuns; run < runs; run++) {
    const matches: Awaited<ReturnType<typeof startNextMatch>>[][] = [];
    const setUps = await compare("SetUp", pair, async (cluster, side) => {
      const waiting = [...itemAt(parties, side)];
      matches[side] = await makeMany(tables, () =>
        startNextMatch(cluster.nextUrl(), waiting.pop()!),
      );
      await pause(AFTERMATH_MS);
      return tables;
    });
    const moves = await compare("Move", pair, (_, side) =>
      race(itemAt(matches, side).map(({ rooms }) => rooms)),
    );
    await Promise.all(matches.flat().map((match) => match.close()));
    await pause(AFTERMATH_MS);
    if (run >= 0) results.push({ ...moves, ...setUps });
  }
  await leave(parties.flat().flatMap(({ lobby, guests }) => [lobby, ...guests]));
  return results;
}

async function gatherRacers(url: string): Promise<Crowd> {
  const crowd = await gatherCrowd(url, SEATS);
  await crowd.lobby.request("pick-game", { gameId: "space-race" });
  await crowd.lobby.request("set-option", { key: "fuel", value: "200" });
  return crowd;
}

/** The moves are evenly spaced over all the tables. Gives their number. */
async function race(tables: AnyRoom[][]): Promise<number> {
  const start = performance.now();
  const races = tables.map(async (rooms, table) => {
    for (const move of range(MOVES_PER_TABLE)) {
      const due = start + ((move * tables.length + table) * 1000) / MOVES_PER_SECOND;
      await pause(Math.max(0, due - performance.now()));
      const act = { decision: Math.floor(move / SEATS), action: { kind: "roll" } };
      await itemAt(rooms, move % SEATS).request("act", act);
    }
  });
  await Promise.all(races);
  return tables.length * MOVES_PER_TABLE;
}

/** For a second of a match, by its ticks, since one that has ended costs nothing. */
async function compareLive(pair: Pair, { runs, seconds }: NodesPlan) {
  const open = (cluster: MeasuredCluster) =>
    makeMany(LIVE_MATCHES, () => openMatch(cluster.nextUrl(), "quidditch", 2, { firstLevel: 7 }));
  const rooms = (await Promise.all(pair.map(open))).flat().flatMap((match) => match.rooms);
  const stopSteering = steerAtRandom(rooms);
  await pause(LIVE_WARM_UP_MS);
  const fly: Load = async (cluster) => {
    const before = await cluster.readMetric("tick_lateness_seconds_count");
    await pause(seconds * 1000);
    return ((await cluster.readMetric("tick_lateness_seconds_count")) - before) * TICK;
  };
  const results: Figures[] = [];
  for (const _ of range(runs)) results.push(await compare("LiveSecond", pair, fly));
  stopSteering();
  await leave(rooms);
  return results;
}

/** For a second of all the parties together, since most of it is the nodes' own. Measured once. */
async function compareIdling(pair: Pair) {
  const open = (cluster: MeasuredCluster) =>
    makeMany(IDLE_PARTIES, () => openParty(cluster.nextUrl()));
  const parties = (await Promise.all(pair.map(open))).flat();
  await pause(AFTERMATH_MS);
  const figures = await compare("IdleSecond", pair, () => pause(HEARTBEAT_MS));
  await leave(parties.map(({ lobby }) => lobby));
  return summarise([figures]);
}

/** The costs are those in the cluster of two. */
async function compare(unit: string, pair: Pair, load: Load): Promise<Figures> {
  const costOf = async (side: 0 | 1) => {
    let count: number | void = undefined;
    const { costs, seconds, busiestShare } = await pair[side].during(async () => {
      count = await load(pair[side], side);
    });
    return { costs, busiestShare, count: count ?? seconds };
  };
  const [one, two] = await Promise.all([costOf(0), costOf(1)]);
  const figures = {
    CpuRatio: two.costs.NodeCpuUs / two.count / (one.costs.NodeCpuUs / one.count),
    BusierShare: two.busiestShare,
    ...Object.fromEntries(Object.entries(two.costs).map(([name, it]) => [name, it / two.count])),
  };
  return Object.fromEntries(
    Object.entries(figures).map(([name, value]) => [`nodes${unit}${name}`, value]),
  );
}

function leave(rooms: AnyRoom[]): Promise<unknown> {
  return Promise.all(rooms.map((room) => room.leave()));
}
