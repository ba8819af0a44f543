/** What a player's action costs in Yes, But with 30 players, against one with 6. */
import { setTimeout as pause } from "node:timers/promises";
import { range } from "../../shared/lists.ts";
import type { MatchView } from "../../shared/match/schema.ts";
import { until } from "../support/until.ts";
import type { AnyRoom } from "./clients.ts";
import { gatherCrowd, startNextMatch, type Crowd } from "./crowd.ts";
import { makeMany, summarise, type Figures } from "./figures.ts";
import { MeasuredServer } from "./servers.ts";

const SIZES = [30, 6];
/** At either size, so that both make as many actions. */
const PLAYERS = 240;
const ACTIONS_PER_SECOND = 200;
const WARM_UP_RUNS = 3;

/** Each size has a server, and both play at the same moment, so that the machine's drift is the same for both. */
export async function measureShows(runs: number) {
  const halls = await Promise.all(SIZES.map(openHall));
  const results: Figures[] = [];
  for (let run = -WARM_UP_RUNS; run < runs; run++) {
    const [large = NaN, small = NaN] = await Promise.all(
      halls.map(({ server, parties }) => cpuUsForAction(server, parties)),
    );
    if (run >= 0)
      results.push({ crowdCostRatio: large / small, crowdCpuUs: large, sixCpuUs: small });
  }
  await Promise.all(halls.map(({ server }) => server.stop()));
  return summarise(results);
}

async function openHall(size: number) {
  const server = await MeasuredServer.start("ours");
  const parties = await makeMany(PLAYERS / size, () => gatherCrowd(server.url, size));
  for (const { lobby } of parties) await lobby.request("pick-game", { gameId: "yes-but" });
  return { server, parties };
}

/** Everybody writes, and then votes on the first pitch. The parties take turns. */
async function cpuUsForAction(server: MeasuredServer, parties: Crowd[]): Promise<number> {
  const matches = await Promise.all(parties.map((party) => startNextMatch(server.url, party)));
  const seats = range(PLAYERS / parties.length);
  const players = seats.flatMap((seat) =>
    matches.map(({ rooms }) => ({ room: rooms[seat]!, seat })),
  );
  const ACTIONS = [
    (seat: number) => ({ kind: "write", text: `it is number ${seat} in the queue` }),
    (seat: number) => ({ kind: "vote", yes: seat % 2 === 0, expectsYes: true }),
  ];
  let cpuMs = 0;
  for (const [decision, actionOf] of ACTIONS.entries()) {
    await until(() => players.every(({ room, seat }) => isDue(room, seat, decision)));
    const used = await server.during(() =>
      Promise.all(
        players.map(async ({ room, seat }, at) => {
          await pause((at * 1000) / ACTIONS_PER_SECOND);
          await room.request("act", { decision, action: actionOf(seat) });
        }),
      ),
    );
    cpuMs += used.cpuMs;
  }
  await Promise.all(matches.map((match) => match.close()));
  return (cpuMs * 1000) / (ACTIONS.length * PLAYERS);
}

function isDue(room: AnyRoom, seat: number, decision: number): boolean {
  const player = (room.state as unknown as MatchView).seats[seat];
  return player?.isDue === true && player.decision === decision;
}
