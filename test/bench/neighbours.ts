/** How long a live match goes without a patch, while others on its server do their worst. */
import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import type { QuidditchView } from "../../games/quidditch/rules/schema.ts";
import { MAX_MEMBERS } from "../../shared/limits.ts";
import { itemAt, range, sum } from "../../shared/lists.ts";
import type { MatchRecord } from "../../shared/match/record.ts";
import type { Refused } from "../../shared/refusal.ts";
import { temporaryFolder } from "../support/folders.ts";
import { until } from "../support/until.ts";
import { storeChampionships } from "./championships.ts";
import { connect, openMatch, socketOf, type AnyRoom } from "./clients.ts";
import {
  connectUnread,
  gatherCrowd,
  partyOf,
  PATIENCE_MS,
  untilOnline,
  type Crowd,
} from "./crowd.ts";
import { summarise, type Figures } from "./figures.ts";
import { steerAtRandom } from "./flights.ts";
import { stateOf } from "./live.ts";
import { MeasuredServer } from "./servers.ts";

/** The flood limit is 100 messages a second. */
const LONE_BURST = 90;
/** From each of the crowd. Chat allows a burst of ten. */
const CROWD_BURST = { toggles: 15, lines: 5 };
const REPLAYS = 5;
const QUIET_MS = 1000;
/** For what a server does after it has answered. */
const AFTERMATH_MS = 300;

export async function measureNeighbours(runs: number) {
  const dataDir = temporaryFolder();
  const unopened = await storeChampionships(dataDir, runs * REPLAYS);
  const server = await MeasuredServer.start("ours", dataDir);
  const { url } = server;
  const crowd = await gatherCrowd(url, MAX_MEMBERS);

  let match = await flyQuidditch(server);
  const longestGap = async (disturb: () => Promise<unknown>) => {
    // A stall of seconds pauses the match, or costs its players their connections.
    if (!match.isOn()) {
      match.stop();
      match = await flyQuidditch(server);
    }
    // Or two bursts together would be a flood.
    await pause(QUIET_MS);
    const gaps = await server.gapsDuring(() => disturb().then(() => pause(AFTERMATH_MS)));
    assert.ok(gaps.length > 1, "The match sent no patch");
    return Math.max(...gaps);
  };

  const results: Figures[] = [];
  for (let run = 0; run < runs; run++) {
    const granted = { loneBurstGranted: 0, crowdBurstGranted: 0 };
    const quietGapMs = await longestGap(() => pause(QUIET_MS));
    const gaps = {
      loneBurstGapMs: await longestGap(async () => {
        granted.loneBurstGranted = await burstAlone(crowd);
      }),
      crowdBurstGapMs: await longestGap(async () => {
        granted.crowdBurstGranted = await burstTogether(crowd);
      }),
      dropGapMs: await longestGap(() => drop(crowd)),
      reconnectGapMs: await longestGap(() => reconnect(url, crowd)),
      replaysGapMs: await longestGap(() =>
        Promise.all(unopened.splice(0, REPLAYS).map((id) => openReplay(url, id))),
      ),
    };
    const neighbourGapMs = Math.max(...Object.values(gaps));
    results.push({ neighbourGapMs, quietGapMs, ...gaps, ...granted });
  }
  match.stop();
  await server.stop();
  return summarise(results);
}

/** Resolves when the countdown is over. With all seven levels to go, a chance catch does not end it. */
async function flyQuidditch(server: MeasuredServer) {
  const { rooms } = await openMatch(server.url, "quidditch", 2);
  const stopSteering = steerAtRandom(rooms);
  await server.watch(socketOf(itemAt(rooms, 0)).localPort ?? 0);
  await until(() => (stateOf(rooms).view as QuidditchView).phase !== "countdown", PATIENCE_MS);
  return {
    isOn(): boolean {
      const { status, isPaused, resumeIn } = stateOf(rooms);
      const isConnected = rooms.every(({ connection }) => connection.isOpen);
      return isConnected && status === "playing" && !isPaused && resumeIn === 0;
    },
    stop(): void {
      stopSteering();
      for (const room of rooms) room.connection.close(1000);
    },
  };
}

/** This and `burstTogether` give the share of their requests that were granted. */
async function burstAlone({ guests }: Crowd): Promise<number> {
  return (await countGranted(toggle(itemAt(guests, 0), LONE_BURST))) / LONE_BURST;
}

async function burstTogether({ lobby, guests }: Crowd): Promise<number> {
  const linesBefore = partyOf(lobby).chatCount;
  const bursts = [lobby, ...guests].map((room) => ({
    lines: range(CROWD_BURST.lines).map((line) => ask(room, "say", { text: `Line ${line}` })),
    toggles: toggle(room, CROWD_BURST.toggles),
  }));
  const [lines, toggles] = await Promise.all([
    countGranted(bursts.flatMap((it) => it.lines)),
    countGranted(bursts.flatMap((it) => it.toggles)),
  ]);
  await until(() => partyOf(lobby).chatCount === linesBefore + lines);
  return (lines + toggles) / (bursts.length * sum(Object.values(CROWD_BURST)));
}

function toggle(room: AnyRoom, times: number): Promise<boolean>[] {
  return range(times).map((time) => ask(room, "share-snacks", { on: time % 2 === 1 }));
}

/** False if it waited its turn for so long that the room refused it. No other refusal will do. */
async function ask(room: AnyRoom, type: string, fields: object): Promise<boolean> {
  try {
    await room.request(type, fields, { timeout: PATIENCE_MS });
    return true;
  } catch (error) {
    if ((error as { reason?: Refused["refusal"] }).reason?.code === "not-saved") return false;
    throw error;
  }
}

async function countGranted(requests: Promise<boolean>[]): Promise<number> {
  const { length } = (await Promise.all(requests)).filter(Boolean);
  assert.ok(length > 0, "No request was granted");
  return length;
}

function drop({ lobby, guests }: Crowd): Promise<void> {
  for (const guest of guests) socketOf(guest).destroy();
  return untilOnline(lobby, 1);
}

async function reconnect(url: string, crowd: Crowd): Promise<void> {
  crowd.guests = await Promise.all(crowd.tokens.map((token) => connectUnread(url, token)));
  await untilOnline(crowd.lobby, MAX_MEMBERS);
}

/** A replay's page asks for both the room and the record. */
async function openReplay(url: string, id: string): Promise<void> {
  const [room, record] = await Promise.all([
    connect(url, `matches/${id}/connections`),
    fetch(`${url}api/matches/${id}`).then((reply) => reply.json() as Promise<MatchRecord>),
  ]);
  assert.equal(stateOf([room]).status, "finished");
  assert.ok(record.log.length > 0, "The record came without its log");
  await room.leave();
}
