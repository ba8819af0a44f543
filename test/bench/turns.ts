/** Space Race tables of four: beside boardgame.io, and ten times as many. */
import { createRequire } from "node:module";
import { setTimeout as pause } from "node:timers/promises";
import { JUMPS } from "../../shared/games/space-race/board.ts";
import { itemAt } from "../../shared/lists.ts";
import { openMatch } from "./clients.ts";
import { makeMany, percentile, summarise, type Figures } from "./figures.ts";
import { MeasuredServer } from "./servers.ts";

const SEATS = 4;
const TABLES = 100;
const MOVES_PER_SECOND = 400;
/** No race is over before its third round is. */
const MOVES_PER_TABLE = 11;
/** For a server to finish with a batch's closed connections before the other is measured. */
const SETTLE_MS = 500;

interface Table {
  /** Makes the move of that number, and resolves when the next seat's client has seen it. */
  roll(move: number): Promise<void>;
  close(): void;
}

export async function measureTurns(runs: number) {
  const peer = createRequire(import.meta.url)("./peers/boardgame-table.js") as {
    openTable(url: string, seats: number, jumps: unknown): Promise<Table>;
  };
  const [ours, theirs] = [
    await MeasuredServer.start("ours"),
    await MeasuredServer.start("boardgame"),
  ];
  const results: Figures[] = [];
  // The first run only warms both up.
  for (let run = 0; run <= runs; run++) {
    const our = await playBatch(ours, TABLES, () => openTable(ours.url));
    const their = await playBatch(theirs, TABLES, () =>
      peer.openTable(theirs.url, SEATS, [...JUMPS]),
    );
    if (run === 0) continue;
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

export async function measureManyTables(runs: number) {
  const results: Figures[] = [];
  for (let run = 0; run < runs; run++) {
    const server = await MeasuredServer.start("ours");
    const open = () => openTable(server.url);
    await playBatch(server, TABLES, open);
    const few = await playBatch(server, TABLES, open);
    const many = await playBatch(server, 10 * TABLES, open, 2);
    results.push({
      tableCostRatio: many.cpuUs / few.cpuUs,
      megabytesAt4000Players: many.megabytes,
    });
    await server.stop();
  }
  return summarise(results);
}

async function playBatch(
  server: MeasuredServer,
  count: number,
  open: () => Promise<Table>,
  movesEach = MOVES_PER_TABLE,
) {
  let tables: Table[] = [];
  const setUp = await server.during(async () => (tables = await makeMany(count, open)));

  const delays: number[] = [];
  const play = await server.during(() => {
    const start = performance.now();
    return Promise.all(
      tables.map(async (table, number) => {
        for (let move = 0; move < movesEach; move++) {
          await pause(
            start + ((move * count + number) * 1000) / MOVES_PER_SECOND - performance.now(),
          );
          const sent = performance.now();
          await table.roll(move);
          delays.push(performance.now() - sent);
        }
      }),
    );
  });
  const { rss } = await server.usage();
  for (const table of tables) table.close();
  await pause(SETTLE_MS);
  return {
    cpuUs: (play.cpuMs * 1000) / delays.length,
    bytes: play.bytes / delays.length / SEATS,
    p99Ms: percentile(delays, 0.99),
    setUpCpuMs: setUp.cpuMs / count,
    megabytes: rss / 1e6,
  };
}

async function openTable(url: string): Promise<Table> {
  const { rooms } = await openMatch(url, "space-race", SEATS, { fuel: 200 });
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
