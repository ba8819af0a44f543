import { LRUCache } from "lru-cache";
import type { AnyGame } from "../../../shared/kit/contract.ts";
import type { LogEntry } from "../../../shared/match/record.ts";
import { Replay } from "../../../shared/match/replay.ts";
import { giveWay, SLICE_MS } from "../../giving-way.ts";
import { unlessDamaged } from "../../store/faults.ts";
import type { StoredMatch } from "../../store/matches.ts";

export type Match = Replay["match"];

/** Ticks or actions between looks at the clock. */
const STRIDE = 10;
const ENDINGS_KEPT = 32;

/** The matches that were opened last and are over, by id, so that they need no replaying. */
export function makeEndings(): LRUCache<string, Match> {
  return new LRUCache({ max: ENDINGS_KEPT });
}

/** Takes a match up where its log ends, a slice at a time. */
export async function replayInSlices(
  game: AnyGame,
  record: StoredMatch["record"],
  log: LogEntry[],
): Promise<Match> {
  await giveWay();
  const replay = unlessDamaged(record.id, () => new Replay(game, { ...record, log }));
  while (replay.position < replay.length) {
    await giveWay();
    const end = performance.now() + SLICE_MS;
    unlessDamaged(record.id, () => {
      do replay.seek(replay.position + STRIDE);
      while (replay.position < replay.length && performance.now() < end);
    });
  }
  return replay.match;
}
