/** Space Race tables of four: beside boardgame.io, and ten times as many. */
import { createRequire } from "node:module";
import { setTimeout as pause } from "node:timers/promises";
import { JUMPS } from "../../games/space-race/rules/board.ts";
import { itemAt } from "../../shared/lists.ts";
import { connect, openMatch } from "./clients.ts";
import { makeMany, percentile, summarise, type Figures } from "./figures.ts";
import { MeasuredServer } from "./servers.ts";

export const SEATS = 4;
export const TABLES = 100;
const MOVES_PER_SECOND = 400;
/** No race is over before its third round is. */
const MOVES_PER_TABLE = 11;
/** Until then both servers are still being compiled, and get faster from run to run. */
export const WARM_UP_RUNS = 3;
/** For a server to finish with what came before. */
export const SETTLE_MS = 500;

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

export async function measureTurns(runs: number) {
  const [ours, theirs] = [
    await MeasuredServer.start("ours"),
    await MeasuredServer.start("boardgame"),
  ];
  const results: Figures[] = [];
  for (let run = -WARM_UP_RUNS; run < runs; run++) {
    const our = await playBatch(ours, () => openTable(ours.url));
    const their = await playBatch(theirs, () => openPeerTable(theirs.url));
    if (run < 0) continue;
    results.push({
      turnCpuRatio: our.cpuUs / their.cpuUs,
      turnBytesRatio: our.bytes / their.bytes,
      turnP99Ratio: our.p99Ms / their.p99Ms,
      ...named("turn", our),
      ...named("peerTurn", their),
    });
  }
  await Promise.all([ours.stop(), theirs.stop()]);
  return summarise(results);
}

/** One server keeps its thousand tables for all the runs. The other gets a new hundred for each. */
export async function measureManyTables(runs: number) {
  const [small, large] = [await MeasuredServer.start("ours"), await MeasuredServer.start("ours")];
  for (let run = 0; run < WARM_UP_RUNS; run++) {
    await Promise.all([small, large].map((it) => playBatch(it, () => openTable(it.url))));
  }
  const tables = await makeMany(10 * TABLES, () => openTable(large.url));
  await play(large, tables, 0, 1);

  const results: Figures[] = [];
  for (let run = 0; run < runs; run++) {
    const few = await playBatch(small, () => openTable(small.url));
    const many = await play(large, tables, 1 + 2 * run, 2);
    results.push({ tableCostRatio: many.cpuUs / few.cpuUs, manyTablesCpuUs: many.cpuUs });
  }
  await small.stop();

  // In a browser, each player is connected to their party as well.
  const tokens = tables.flatMap((table) => table.tokens);
  await makeMany(tokens.length, () => connect(large.url, "connections", tokens.pop()));
  const { rss } = await large.usage();
  await large.stop();
  return { ...summarise(results), megabytesAt4000Players: Math.round(rss / 1e6) };
}

async function playBatch(server: MeasuredServer, open: () => Promise<Table>) {
  let tables: Table[] = [];
  const setUp = await server.during(async () => {
    tables = await makeMany(TABLES, open);
    await pause(SETTLE_MS);
  });
  const played = await play(server, tables, 0, MOVES_PER_TABLE);
  for (const table of tables) table.close();
  await pause(SETTLE_MS);
  return { ...played, setUpCpuMs: setUp.cpuMs / TABLES };
}

/** Makes so many moves at each table, evenly spaced over all of them. */
async function play(server: MeasuredServer, tables: Table[], firstMove: number, moves: number) {
  const delays: number[] = [];
  const { cpuMs, bytes } = await server.during(() => {
    const start = performance.now();
    return Promise.all(
      tables.map(async (table, number) => {
        for (let move = 0; move < moves; move++) {
          const due = start + ((move * tables.length + number) * 1000) / MOVES_PER_SECOND;
          await pause(due - performance.now());
          const sent = performance.now();
          await table.roll(firstMove + move);
          delays.push(performance.now() - sent);
        }
      }),
    );
  });
  return {
    cpuUs: (cpuMs * 1000) / delays.length,
    bytes: bytes / delays.length / SEATS,
    p99Ms: percentile(delays, 0.99),
  };
}

async function openTable(url: string): Promise<Table & { tokens: string[] }> {
  const { rooms, tokens } = await openMatch(url, "space-race", SEATS, { fuel: 200 });
  return {
    tokens,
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

function named(
  prefix: string,
  { cpuUs, bytes, p99Ms, setUpCpuMs }: Awaited<ReturnType<typeof playBatch>>,
): Figures {
  return Object.fromEntries(
    Object.entries({ cpuUs, bytes, p99Ms, setUpCpuMs }).map(([name, value]) => [
      prefix + name.charAt(0).toUpperCase() + name.slice(1),
      value,
    ]),
  );
}
