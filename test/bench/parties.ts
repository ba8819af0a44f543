/** What parties cost when nothing happens in them, and after they have gone. */
import { setTimeout as pause } from "node:timers/promises";
import { HEARTBEAT_MS } from "../../shared/wire/protocol.ts";
import { until } from "../support/until.ts";
import { openMatch, openParty } from "./clients.ts";
import { makeMany, summarise, type Figures } from "./figures.ts";
import { MeasuredServer } from "./servers.ts";

/** @param oneIn how many parties there are for each that plays a match */
export async function measureParties(runs: number, oneIn: number) {
  const heaps: Figures[] = [];
  for (let run = 0; run < runs; run++) {
    const server = await MeasuredServer.start("ours");
    const early = await heapAfter(server, 200, oneIn);
    heaps.push({ heapGrowthRatio: (await heapAfter(server, 1800, oneIn)) / early });
    await server.stop();
  }
  return { ...summarise(heaps), ...summarise(await measureIdling(runs)) };
}

async function measureIdling(runs: number): Promise<Figures[]> {
  const server = await MeasuredServer.start("ours");
  await makeMany(1000, () => openParty(server.url));
  await server.usage({ collectsGarbage: true });
  await pause(HEARTBEAT_MS);
  const results: Figures[] = [];
  for (let run = 0; run < runs; run++) {
    results.push({ idlePartiesCores: (await server.during(() => pause(HEARTBEAT_MS))).cores });
  }
  await server.stop();
  return results;
}

/** A party that plays has two people, who start a match, roll once and go. */
async function heapAfter(server: MeasuredServer, parties: number, oneIn: number): Promise<number> {
  let count = 0;
  await makeMany(parties, async (): Promise<unknown> => {
    if (count++ % oneIn > 0) return (await openParty(server.url)).lobby.leave();
    const { rooms } = await openMatch(server.url, "space-race", 2);
    await rooms[0]?.request("act", { decision: 0, action: { kind: "roll" } });
    return Promise.all(rooms.map((room) => room.leave()));
  });
  const scrape = async () => (await fetch(`${server.url}metrics`)).text();
  await until(async () => (await scrape()).includes("game_night_rooms 0\n"), 30_000);
  return (await server.usage({ collectsGarbage: true })).heapUsed;
}
