/** A further match in a party that exists, beside boardgame.io's creating and joining one. */
import { setTimeout as pause } from "node:timers/promises";
import { range, sum } from "../../shared/lists.ts";
import { gatherCrowd, startNextMatch } from "./crowd.ts";
import { makeMany, summarise, type Figures } from "./figures.ts";
import { floorRatios, gatherOnFloor, startContenders } from "./floor.ts";
import { cpuMsDuring } from "./servers.ts";
import { openPeerTable, SEATS, SETTLE_MS, TABLES } from "./turns.ts";

/** Of a hundred matches each. Until then the servers are still being compiled. */
const WARM_UP_BATCHES = 8;
/** A full collection costs as much as ten matches, and falls in some batches only. */
const BATCHES_PER_RUN = 3;

export async function measureSetUp(runs: number, hasFloors: boolean) {
  const servers = await startContenders(hasFloors);
  const [ours, theirs, ...floors] = servers;
  const parties = await makeMany(TABLES, async () => ({
    crowd: await gatherCrowd(ours.url, SEATS),
    onFloors: await Promise.all(floors.map(({ url }) => gatherOnFloor(url, SEATS))),
  }));

  /** In step with each other, so that the machine's drift is the same for all. */
  async function setUpBatch(): Promise<number[]> {
    const waiting = [...parties];
    let tables: { close(): unknown }[] = [];
    const cpuMs = await cpuMsDuring(servers, async () => {
      const opened = await makeMany(TABLES, () => {
        const { crowd, onFloors } = waiting.pop()!;
        return Promise.all([
          startNextMatch(ours.url, crowd),
          openPeerTable(theirs.url),
          ...floors.map(({ url }, at) => startNextMatch(url, onFloors[at]!)),
        ]);
      });
      tables = opened.flat();
      await pause(SETTLE_MS);
    });
    await Promise.all(tables.map((table) => table.close()));
    await pause(SETTLE_MS);
    return cpuMs;
  }

  for (const _ of range(WARM_UP_BATCHES)) await setUpBatch();
  const results: Figures[] = [];
  for (const _ of range(runs)) {
    const batches = await makeMany(BATCHES_PER_RUN, setUpBatch, 1);
    const costs = servers.map(
      (_server, at) => sum(batches.map((batch) => batch[at]!)) / (BATCHES_PER_RUN * TABLES),
    );
    const [our = NaN, their = NaN] = costs;
    results.push({
      setUpRatio: our / their,
      ...floorRatios("setUp", costs),
      setUpCpuMs: our,
      peerSetUpCpuMs: their,
    });
  }
  await Promise.all(servers.map((server) => server.stop()));
  return summarise(results);
}
