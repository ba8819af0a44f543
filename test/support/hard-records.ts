/** The dearest records that a server can write, and some that none would. */
import { readFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { gzipSync } from "node:zlib";
import type { LiveGame, TurnGame } from "../../shared/kit/contract.ts";
import { range } from "../../shared/lists.ts";
import type { Input } from "../../shared/kit/live/input.ts";
import { LiveMatch } from "../../shared/match/live-match.ts";
import type { MatchRecord } from "../../shared/match/record.ts";
import { TurnMatch } from "../../shared/match/turn-match.ts";
import { opening } from "../rules/match/played.ts";
import { randomFrom } from "../rules/seeded.ts";
import { gameById } from "./catalog.ts";

export function storedRecord(game: string): MatchRecord {
  const file = new URL(`../fixtures/records/${game}.json`, import.meta.url);
  return JSON.parse(readFileSync(file, "utf8")) as MatchRecord;
}

/**
 * A full table whose every input changes on every tick, and which gets nowhere. A mower's round is
 * longest when the first finishes at the last moment, so that grace is added to its time limit.
 */
export function longestLive(id: "mower" | "quidditch"): MatchRecord {
  const game = gameById(id) as LiveGame;
  const options = game.resolveOptions(id === "mower" ? { rounds: 4 } : {});
  if (id === "mower") {
    const tuning = options.tuning as { roundMs: number; graceMs: number };
    options.tuning = { ...tuning, roundMs: tuning.roundMs + tuning.graceMs };
  }
  const record = opening(id, options, game.box.maxPlayers);
  const match = new LiveMatch(game, record);
  const random = randomFrom(id);
  const jolt = (): Input[] => [
    { x: random.below(17) - 8, y: random.below(17) - 8, boost: match.tick % 2 === 0 },
  ];
  while (!match.result) {
    match.step(record.seats.map(jolt));
    if (match.tick % 50 === 0 || match.result) record.log.push(match.takeEntry());
  }
  record.seats[0]!.name = "Гоша"; // One such letter doubles the memory that the whole text takes.
  return { ...record, result: match.result };
}

export function longestBlackjack(): MatchRecord {
  const game = gameById("blackjack") as TurnGame;
  const record = opening("blackjack", game.resolveOptions({ rounds: 50 }), game.box.maxPlayers);
  const match = new TurnMatch(game, record);
  const random = randomFrom("blackjack");
  for (let [seat] = match.due; seat !== undefined; [seat] = match.due) {
    match.play(seat, game.botAction!(match.view, seat, random));
  }
  return { ...record, log: match.log, result: match.result };
}

/** The stored mower race, with one piece of its JSON exchanged. */
export function alteredRace(piece: RegExp, replacement: string): string {
  const json = JSON.stringify(storedRecord("mower"));
  if (!piece.test(json)) throw new Error(`The record has no ${piece}`);
  return json.replace(piece, replacement);
}

export const nested = (depth: number): string => "[".repeat(depth) + "]".repeat(depth);

/** Each passes every cheap check, so that only the limits on time and memory stop it. */
export const GREEDY = {
  "a blade that mows for ever": () => alteredRace(/"bladeRadius":[\d.]+/, '"bladeRadius":1e15'),
  "JSON that inflates": () => `[${"{},".repeat(10e6)}{}]`,
  "walls near every square": () => {
    const wall = JSON.stringify({ from: { x: 0, y: 0 }, to: { x: 1, y: 1 }, radius: 99 });
    return alteredRace(/"obstacles":\[/, `"obstacles":[${`${wall},`.repeat(50_000)}`);
  },
};

/** Replies that never end, by path. Each stops when its reader goes. */
const REPLIES: Record<string, RequestListener> = {
  "/silent": () => undefined,
  "/dripping": (_, response) => {
    const drip = setInterval(() => response.write(" "), 50);
    response.on("close", () => clearInterval(drip));
  },
  "/compressed": (_, response) => {
    const megabyte = gzipSync(Buffer.alloc(1e6, " "));
    response.setHeader("Content-Encoding", "gzip");
    response.write(Buffer.concat(range(2000).map(() => megabyte)));
  },
};

export async function serveEndlessReplies(): Promise<{ url: string; close: () => void }> {
  const server = createServer((request, response) => REPLIES[request.url!]!(request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, close: () => server.close().closeAllConnections() };
}
