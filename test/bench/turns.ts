/** Space Race tables of four: beside boardgame.io, and ten times as many. */
import { createRequire } from "node:module";
import { setTimeout as pause } from "node:timers/promises";
import { JUMPS } from "../../games/space-race/rules/board.ts";
import { itemAt, range, sum } from "../../shared/lists.ts";
import { openMatch, type AnyRoom } from "./clients.ts";
import { connectUnread, startNextMatch } from "./crowd.ts";
import { makeMany, percentile, summarise, type Figures } from "./figures.ts";
import { floorRatios, gatherOnFloor, startContenders } from "./floor.ts";
import { MeasuredServer } from "./servers.ts";

export const SEATS = 4;
export const TABLES = 100;
const MOVES_PER_SECOND = 400;
/** No race is over before its third round is. */
const MOVES_PER_TABLE = 11;
const MOVES_PER_RUN = TABLES * MOVES_PER_TABLE;
/** The servers take so many turns in a run, so that the machine's drift is the same for all. */
const SLICES = 10;
/** Until then the servers are still being compiled, and get faster from run to run. */
const WARM_UP_RUNS = 4;
/** For a server to finish with what came before. */
export const SETTLE_MS = 200;

interface Table {
  /** Makes the move of that number, and resolves when the next seat's client has seen it. */
  roll(move: number): Promise<void>;
  close(): void;
}

export function openPeerTable(url: string): Promise<Table> {
  const peer = createRequire(import.meta.url)("./peers/boardgame-table.js") as {
    openTable(url: string, seats: number, jumps: unknown): Promise<Table>;
  };
  return peer.openTable(url, SEATS, [...JUMPS]);
}

export async function measureTurns(runs: number, hasFloors: boolean) {
  const servers = await startContenders(hasFloors);
  const [ours, theirs, ...floors] = servers;
  const openEach = () =>
    Promise.all([openTable(ours.url), openPeerTable(theirs.url), ...floors.map(openFloorTable)]);
  const results: Figures[] = [];
  for (let run = -WARM_UP_RUNS; run < runs; run++) {
    const rows = await makeMany(TABLES, openEach);
    await pause(SETTLE_MS);
    const halls = servers.map(
      (server, at) =>
        new Hall(
          server,
          rows.map((row) => row[at]!),
        ),
    );
    const played = run < 0 ? await warmUp(halls) : await playByTurns(halls);
    const [our, their] = played;
    for (const hall of halls) hall.close();
    await pause(SETTLE_MS);
    if (!our || !their) continue;
    results.push({
      turnCpuRatio: our.cpuUs / their.cpuUs,
      ...floorRatios(
        "turn",
        played.map(({ cpuUs }) => cpuUs),
      ),
      turnBytesRatio: our.bytes / their.bytes,
      turnP99Ratio: our.p99Ms / their.p99Ms,
      ...named("turn", our),
      ...named("peerTurn", their),
    });
  }
  await Promise.all(servers.map((server) => server.stop()));
  return summarise(results);
}

/** One server keeps its thousand tables for all the runs. The other gets a new hundred for each. */
export async function measureManyTables(runs: number) {
  const [small, large] = [await MeasuredServer.start("ours"), await MeasuredServer.start("ours")];
  const openSmallHall = async () =>
    new Hall(small, await makeMany(TABLES, () => openTable(small.url)));
  async function warmUpSmall(): Promise<void> {
    for (const _ of range(WARM_UP_RUNS)) {
      const hall = await openSmallHall();
      await warmUp([hall]);
      hall.close();
    }
  }
  const [tables] = await Promise.all([
    makeMany(10 * TABLES, () => openTable(large.url)),
    warmUpSmall(),
  ]);
  const largeHall = new Hall(large, tables);
  await largeHall.play(WARM_UP_RUNS * MOVES_PER_RUN, 0);

  const results: Figures[] = [];
  for (let run = 0; run < runs; run++) {
    const smallHall = await openSmallHall();
    await pause(SETTLE_MS);
    const [few, many] = await playByTurns([smallHall, largeHall]);
    smallHall.close();
    results.push({ tableCostRatio: many!.cpuUs / few!.cpuUs, manyTablesCpuUs: many!.cpuUs });
  }
  await small.stop();

  // In a browser, each player is connected to their party as well.
  const tokens = tables.flatMap((table) => table.tokens);
  await makeMany(tokens.length, () => connectUnread(large.url, tokens.pop()!));
  const { rss } = await large.usage();
  await large.stop();
  return { ...summarise(results), megabytesAt4000Players: Math.round(rss / 1e6) };
}

/** A server's tables, which make a move each, round and round. */
class Hall {
  private readonly server: MeasuredServer;
  private readonly tables: Table[];
  /** By table, its latest move. */
  private readonly latest: Promise<unknown>[] = [];
  private moves = 0;

  constructor(server: MeasuredServer, tables: Table[]) {
    this.server = server;
    this.tables = tables;
  }

  async play(moves: number, gapMs: number) {
    const delays: number[] = [];
    const { cpuMs, bytes } = await this.server.during(() => {
      const start = performance.now();
      return Promise.all(range(moves).map((at) => this.moveAt(start + at * gapMs, delays)));
    });
    return { cpuMs, bytes, delays };
  }

  close(): void {
    for (const table of this.tables) table.close();
  }

  private moveAt(due: number, delays: number[]): Promise<unknown> {
    const { tables, latest } = this;
    const [number, move] = [this.moves % tables.length, Math.floor(this.moves / tables.length)];
    this.moves++;
    const roll = async (): Promise<void> => {
      await pause(Math.max(0, due - performance.now()));
      const sent = performance.now();
      await itemAt(tables, number).roll(move);
      delays.push(performance.now() - sent);
    };
    return (latest[number] = latest[number]?.then(roll) ?? roll());
  }
}

/** A run's moves, as fast as they go. It gives no figures. */
async function warmUp(halls: Hall[]): Promise<[]> {
  await Promise.all(halls.map((hall) => hall.play(MOVES_PER_RUN, 0)));
  return [];
}

async function playByTurns(halls: Hall[]) {
  const slices = halls.map((): Awaited<ReturnType<Hall["play"]>>[] => []);
  for (let slice = 0; slice < SLICES; slice++) {
    for (const [at, hall] of halls.entries()) {
      itemAt(slices, at).push(await hall.play(MOVES_PER_RUN / SLICES, 1000 / MOVES_PER_SECOND));
    }
  }
  return slices.map((played) => ({
    cpuUs: (sum(played.map(({ cpuMs }) => cpuMs)) * 1000) / MOVES_PER_RUN,
    bytes: sum(played.map(({ bytes }) => bytes)) / MOVES_PER_RUN / SEATS,
    p99Ms: percentile(
      played.flatMap(({ delays }) => delays),
      0.99,
    ),
  }));
}

async function openTable(url: string): Promise<Table & { tokens: string[] }> {
  const { rooms, tokens } = await openMatch(url, "space-race", SEATS, { fuel: 200 });
  return { tokens, ...tableOf(rooms) };
}

async function openFloorTable({ url }: MeasuredServer): Promise<Table> {
  const { lobby, guests } = await gatherOnFloor(url, SEATS);
  const { rooms } = await startNextMatch(url, { lobby, guests });
  await Promise.all([lobby, ...guests].map((it) => it.leave()));
  return tableOf(rooms);
}

function tableOf(rooms: AnyRoom[]): Table {
  return {
    async roll(move) {
      const next = itemAt(rooms, (move + 1) % SEATS);
      const seen = new Promise((resolve) => next.onStateChange.once(resolve));
      const act = { decision: Math.floor(move / SEATS), action: { kind: "roll" } };
      await Promise.race([
        seen,
        itemAt(rooms, move % SEATS)
          .request("act", act)
          .then(() => seen),
      ]);
    },
    close: () => rooms.forEach((room) => room.connection.close(1000)),
  };
}

function named(prefix: string, figures: Figures): Figures {
  return Object.fromEntries(
    Object.entries(figures).map(([name, value]) => [
      prefix + name.charAt(0).toUpperCase() + name.slice(1),
      value,
    ]),
  );
}
