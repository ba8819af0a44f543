/** A further match in a party that exists, beside boardgame.io's creating and joining one. */
import { setTimeout as pause } from "node:timers/promises";
import { makeSeed } from "../../shared/kit/random.ts";
import { range, sum } from "../../shared/lists.ts";
import { until } from "../support/until.ts";
import { enterMatch } from "./clients.ts";
import { gatherCrowd, partyOf, type Crowd } from "./crowd.ts";
import { makeMany, summarise, type Figures } from "./figures.ts";
import { gatherOnFloor, startOnFloor } from "./floor.ts";
import { cpuMsDuring, MeasuredServer } from "./servers.ts";
import { openPeerTable, SEATS, SETTLE_MS, TABLES } from "./turns.ts";

/** Of a hundred matches each. Until then the servers are still being compiled. */
const WARM_UP_BATCHES = 8;
/** A full collection costs as much as ten matches, and falls in some batches only. */
const BATCHES_PER_RUN = 3;

export async function measureSetUp(runs: number) {
  const servers = await MeasuredServer.startEach("ours", "boardgame", "floor");
  const [ours, theirs, floor] = servers;
  const parties = await makeMany(TABLES, async () => ({
    crowd: await gatherCrowd(ours.url, SEATS),
    lobby: await gatherOnFloor(floor.url, SEATS),
  }));

  /** In step with each other, so that the machine's drift is the same for all. */
  async function setUpBatch(): Promise<number[]> {
    const waiting = [...parties];
    let tables: { close(): unknown }[] = [];
    const cpuMs = await cpuMsDuring(servers, async () => {
      const opened = await makeMany(TABLES, () => {
        const { crowd, lobby } = waiting.pop()!;
        return Promise.all([
          startNextMatch(ours.url, crowd),
          openPeerTable(theirs.url),
          startOnFloor(floor.url, lobby),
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
    const [our = NaN, their = NaN, least = NaN] = servers.map(
      (_server, at) => sum(batches.map((batch) => batch[at]!)) / (BATCHES_PER_RUN * TABLES),
    );
    results.push({
      setUpRatio: our / their,
      setUpFloorRatio: least / their,
      setUpCpuMs: our,
      peerSetUpCpuMs: their,
    });
  }
  await Promise.all(servers.map((server) => server.stop()));
  return summarise(results);
}

/** As pages do it: everybody stays in the lobby, adds to the seed, and connects to the match. */
export async function startNextMatch(url: string, { lobby, guests }: Crowd) {
  const before = partyOf(lobby).sitting?.id;
  await lobby.request("start", {});
  await until(() => ![undefined, before].includes(partyOf(lobby).sitting?.id));
  const matchId = partyOf(lobby).sitting!.id;
  const rooms = await Promise.all(
    [lobby, ...guests].map(async (it) => {
      const contributing = it.request("contribute", { matchId, randomness: makeSeed() });
      return (await Promise.all([enterMatch(url, it, matchId), contributing]))[0];
    }),
  );
  async function close(): Promise<void> {
    await lobby.request("end-match", { matchId });
    await Promise.all(rooms.map((room) => room.leave()));
  }
  return { rooms, close };
}
