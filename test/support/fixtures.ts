/** What earlier releases have stored, in `test/fixtures`. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/prepare.js";
import type { MatchRecord } from "../../shared/match/record.ts";
import { rulesFor } from "../../shared/match/rules-for.ts";
import { verifyRecord } from "../../shared/match/verify.ts";
import { isRefused } from "../../shared/refusal.ts";
import type { TurnGame } from "../../shared/kit/contract.ts";
import { idInMode } from "../../shared/match/modes.ts";
import { unpackView } from "../../shared/match/unpack-view.ts";
import { randomFrom } from "../rules/seeded.ts";
import type { Guest, MatchTab } from "./guests.ts";
import { act, secretOn } from "./shows.ts";
import { until } from "./until.ts";
import { gameById } from "./catalog.ts";
import type { ServerOptions, TestServer } from "./server.ts";
import { fileIn, folderWith } from "./stores.ts";

export const fixture = (path: string): string => join(ROOT, "test/fixtures", path);
export const readFixture = (path: string): unknown =>
  JSON.parse(readFileSync(fixture(path), "utf8"));

/** Restarts on a copy of the database in that folder. It grows old, so nothing may be swept from it. */
export function openStored(server: TestServer, folder: string, options: ServerOptions = {}) {
  const dataDir = folderWith(fileIn(fixture(folder)));
  return server.restart({ ...options, dataDir, retentionDays: "0", clubRetentionDays: "0" });
}

/** It has a result, and its log leads there. */
export function assertVerifies(served: Partial<MatchRecord>): void {
  const record = served as MatchRecord;
  const rules = rulesFor(record, gameById(record.game));
  assert.ok(!isRefused(rules) && record.result);
  const { commitment, seed, log, result } = verifyRecord(rules, record);
  assert.deepEqual([commitment, seed, log, result], [true, true, true, true]);
}

/** Makes a member's moves in a turn game, until it is over. */
export async function playLikeABot(
  server: TestServer,
  member: Guest,
  tab: MatchTab,
): Promise<void> {
  const { game, mode, seats } = tab.state;
  const rules = gameById(idInMode(game, mode)) as TurnGame;
  const seat = seats.findIndex(({ memberId }) => memberId === member.id);
  const { options } = (await server.record(member.matchId)) as MatchRecord;
  const random = randomFrom(game);
  await until(async () => {
    if (tab.state.seats[seat]!.isDue) {
      const known = { options, secret: secretOn(tab) };
      const action = rules.botAction!(unpackView(tab.state).view, seat, random, known);
      // A timer may have been quicker, so it need not be granted.
      await act(tab, seat, action as object);
    }
    return tab.state.status === "finished";
  }, 45_000);
}

/** As `deepEqual`, but for fields that a later version has added. */
export function assertKeeps(actual: unknown, kept: unknown): void {
  assert.deepEqual(narrow(actual, kept), kept);
}

function narrow(value: unknown, like: unknown): unknown {
  if (!isObject(value) || !isObject(like)) return value;
  if (Array.isArray(value)) return value.map((item, at) => narrow(item, like[at]));
  return Object.fromEntries(Object.keys(like).map((key) => [key, narrow(value[key], like[key])]));
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
