/** A further match in a party that exists, beside boardgame.io's creating and joining one. */
import { setTimeout as pause } from "node:timers/promises";
import { makeSeed } from "../../shared/kit/random.ts";
import { until } from "../support/until.ts";
import { connect } from "./clients.ts";
import { gatherCrowd, partyOf, type Crowd } from "./crowd.ts";
import { makeMany, summarise, type Figures } from "./figures.ts";
import { MeasuredServer } from "./servers.ts";
import { openPeerTable, SEATS, SETTLE_MS, TABLES, WARM_UP_RUNS } from "./turns.ts";

export async function measureSetUp(runs: number) {
  const [ours, theirs] = [
    await MeasuredServer.start("ours"),
    await MeasuredServer.start("boardgame"),
  ];
  const parties = await makeMany(TABLES, () => gatherCrowd(ours.url, SEATS));
  const results: Figures[] = [];
  for (let run = -WARM_UP_RUNS; run < runs; run++) {
    const waiting = [...parties];
    const our = await cpuMsToOpen(ours, () => startNextMatch(ours.url, waiting.pop()!));
    const their = await cpuMsToOpen(theirs, () => openPeerTable(theirs.url));
    if (run >= 0) results.push({ setUpRatio: our / their, setUpCpuMs: our, peerSetUpCpuMs: their });
  }
  await Promise.all([ours.stop(), theirs.stop()]);
  return summarise(results);
}

async function cpuMsToOpen(server: MeasuredServer, open: () => Promise<{ close(): unknown }>) {
  let tables: { close(): unknown }[] = [];
  const { cpuMs } = await server.during(async () => {
    tables = await makeMany(TABLES, open);
    await pause(SETTLE_MS);
  });
  await Promise.all(tables.map((table) => table.close()));
  await pause(SETTLE_MS);
  return cpuMs / TABLES;
}

/** As pages do it: everybody stays in the lobby, adds to the seed, and connects to the match. */
export async function startNextMatch(url: string, { lobby, guests, hostToken, tokens }: Crowd) {
  const before = partyOf(lobby).sitting?.id;
  await lobby.request("start", {});
  await until(() => ![undefined, before].includes(partyOf(lobby).sitting?.id));
  const matchId = partyOf(lobby).sitting!.id;
  await Promise.all(
    [lobby, ...guests].map((it) => it.request("contribute", { matchId, randomness: makeSeed() })),
  );
  const rooms = await Promise.all(
    [hostToken, ...tokens].map((token) => connect(url, `matches/${matchId}/connections`, token)),
  );
  async function close(): Promise<void> {
    await lobby.request("end-match", { matchId });
    await Promise.all(rooms.map((room) => room.leave()));
  }
  return { rooms, close };
}
