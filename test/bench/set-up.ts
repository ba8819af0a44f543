/** A further match in a party that exists, beside boardgame.io's creating and joining one. */
import { setTimeout as pause } from "node:timers/promises";
import { makeSeed } from "../../shared/kit/random.ts";
import { until } from "../support/until.ts";
import { enterMatch } from "./clients.ts";
import { gatherCrowd, partyOf, type Crowd } from "./crowd.ts";
import { makeMany, summarise, type Figures } from "./figures.ts";
import { MeasuredServer } from "./servers.ts";
import { cpuMsDuring, openPeerTable, SEATS, SETTLE_MS, TABLES, WARM_UP_RUNS } from "./turns.ts";

export async function measureSetUp(runs: number) {
  const [ours, theirs] = [
    await MeasuredServer.start("ours"),
    await MeasuredServer.start("boardgame"),
  ];
  const parties = await makeMany(TABLES, () => gatherCrowd(ours.url, SEATS));
  const results: Figures[] = [];
  for (let run = -WARM_UP_RUNS; run < runs; run++) {
    const waiting = [...parties];
    let tables: { close(): unknown }[] = [];
    // In step with each other, so that the machine's drift is the same for both.
    const [our = NaN, their = NaN] = await cpuMsDuring([ours, theirs], async () => {
      const openBoth = () =>
        Promise.all([startNextMatch(ours.url, waiting.pop()!), openPeerTable(theirs.url)]);
      tables = (await makeMany(TABLES, openBoth)).flat();
      await pause(SETTLE_MS);
    });
    await Promise.all(tables.map((table) => table.close()));
    await pause(SETTLE_MS);
    if (run < 0) continue;
    results.push({
      setUpRatio: our / their,
      setUpCpuMs: our / TABLES,
      peerSetUpCpuMs: their / TABLES,
    });
  }
  await Promise.all([ours.stop(), theirs.stop()]);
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
