/** Whether a party gets dearer as its evening goes on, and what a snack costs as it fills up. */
import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { itemAt, range } from "../../shared/lists.ts";
import { until } from "../support/until.ts";
import { connect, joinParty, type AnyRoom } from "./clients.ts";
import { connectUnread, gatherCrowd, partyOf, type Crowd } from "./crowd.ts";
import { summarise, type Figures } from "./figures.ts";
import { MeasuredServer } from "./servers.ts";

const PEOPLE = 50;
const SITTINGS = { short: 10, long: 1000 };
/** Ten sittings take the host 18 requests, and a connection may send 100 a second. */
const TENS_PER_CONNECTION = 5;
const JOINS_PER_TURN = 10;
/** For what a server does after it has answered. */
const AFTERMATH_MS = 20;
const SNACK_CROWDS = [8, 80, 200];
const SNACK_COSTS = { earlier: ["3.50", "12.99", "7.25"], measured: "4.80" };

const TABLE_TOP = {
  title: "Charades",
  minAge: "5",
  minutes: "20",
  minPlayers: "2",
  maxPlayers: String(PEOPLE),
  rating: "70",
};

/** What a party does when it is its turn. Turns are numbered from 0. */
type Chore = (crowd: Crowd, turn: number, url: string) => Promise<void>;

const CHORES: Record<string, Chore> = {
  async command({ guests }, turn) {
    for (const guest of guests) await guest.request("share-snacks", { on: turn % 2 === 1 });
  },

  /** Each guest speaks in every other turn, which keeps them within the rate for chat. */
  async chat({ guests }, turn) {
    for (const guest of guests.filter((_, at) => at % 2 === turn % 2)) {
      await guest.request("say", { text: `Who is in for game ${turn}?` });
    }
  },

  async join({ code, lobby }, turn, url) {
    for (const number of range(JOINS_PER_TURN)) {
      const room = await connectUnread(url, await joinParty(url, code, `Caller ${turn} ${number}`));
      const closed = new Promise((resolve) => room.onLeave.once(resolve));
      room.send("leave", {});
      await closed;
    }
    await until(() => partyOf(lobby).members.length === PEOPLE);
  },
};

/** Both parties are on one server, so that its code is as well compiled for one as for the other. */
export async function measureEvening(runs: number, turnsPerRun: number) {
  const server = await MeasuredServer.start("ours");
  const crowds = {
    short: await spendEvening(server.url, SITTINGS.short),
    long: await spendEvening(server.url, SITTINGS.long),
  };
  const results: Figures[] = [];
  // The first run is a warm-up.
  for (const run of range(1 + runs)) {
    const turns = range(turnsPerRun).map((turn) => run * turnsPerRun + turn);
    const ratios = await compare(server, crowds, turns);
    if (run > 0) results.push(ratios);
  }
  const snacks: Figures = {};
  for (const people of SNACK_CROWDS) {
    snacks[`snackBytesAmong${people}`] = await bytesForSnack(server, people);
  }
  await server.stop();

  // The worst of the medians. The median of each run's worst would add up the noise of all six.
  const figures = summarise(results);
  const medians = Object.values(figures).filter((it) => typeof it === "number");
  return { longEveningRatio: Math.max(...medians), ...figures, ...snacks };
}

async function compare(
  server: MeasuredServer,
  crowds: Record<keyof typeof SITTINGS, Crowd>,
  turns: number[],
): Promise<Figures> {
  const costs = Object.entries(CHORES).map(([name, chore]) => {
    return { name, chore, short: { cpuMs: 0, fileBytes: 0 }, long: { cpuMs: 0, fileBytes: 0 } };
  });
  for (const turn of turns) {
    const order = turn % 2 === 0 ? (["short", "long"] as const) : (["long", "short"] as const);
    for (const cost of costs) {
      for (const length of order) {
        const { cpuMs, fileBytes } = await server.during(async () => {
          await cost.chore(crowds[length], turn, server.url);
          await pause(AFTERMATH_MS);
        });
        cost[length].cpuMs += cpuMs;
        cost[length].fileBytes += fileBytes;
      }
    }
  }
  const ratios: Figures = {};
  for (const { name, short, long } of costs) {
    ratios[`${name}CpuRatio`] = long.cpuMs / short.cpuMs;
    if (process.platform === "linux")
      ratios[`${name}WrittenRatio`] = long.fileBytes / short.fileBytes;
  }
  return ratios;
}

/** Of every ten sittings, five are table-top games with a winner, four are reset and one is ended. */
async function spendEvening(url: string, sittings: number): Promise<Crowd> {
  const crowd = await gatherCrowd(url, PEOPLE);
  let { lobby } = crowd;
  await lobby.request("bring-game", TABLE_TOP);
  const tableTop = partyOf(lobby).games.find(({ title }) => title === TABLE_TOP.title);
  const over = new Set<string>();
  const close = (command: string, fields = {}) => {
    const matchId = sittingOf(lobby).id;
    over.add(matchId);
    return lobby.request(command, { matchId, ...fields });
  };
  for (let tens = 0; tens < sittings / 10; tens++) {
    if (tens % TENS_PER_CONNECTION === 0) {
      await lobby.leave();
      lobby = await connect(url, "connections", crowd.hostToken);
    }
    await lobby.request("pick-game", { gameId: tableTop?.id });
    for (const winner of range(5)) {
      await lobby.request("start", {});
      // The same few win, or the long evening's scoreboard would be longer too.
      const { id } = itemAt([...partyOf(lobby).members], winner);
      await close("name-winners", { memberIds: [id] });
    }
    await lobby.request("pick-game", { gameId: "space-race" });
    await lobby.request("start", {});
    for (let resets = 0; resets < 4; resets++) await close("reset-match");
    await close("end-match");
  }
  assert.equal(over.size, sittings);
  return { ...crowd, lobby };
}

function sittingOf(lobby: AnyRoom) {
  const { sitting } = partyOf(lobby);
  assert.ok(sitting?.status === "playing", "No game is under way");
  return sitting;
}

/** To everybody together. */
async function bytesForSnack(server: MeasuredServer, people: number): Promise<number> {
  const { lobby, guests } = await gatherCrowd(server.url, people);
  const bring = async (room: AnyRoom, cost: string) => {
    await room.request("add-snack", { description: "Crisps", cost });
    await pause(AFTERMATH_MS);
  };
  for (const [at, cost] of SNACK_COSTS.earlier.entries()) await bring(itemAt(guests, at), cost);
  const { bytes } = await server.during(() => bring(lobby, SNACK_COSTS.measured));
  assert.equal(partyOf(lobby).snacks.length, SNACK_COSTS.earlier.length + 1);
  return bytes;
}
