import { LRUCache } from "lru-cache";
import type { Story } from "../../../shared/kit/awards.ts";
import type { AnyGame } from "../../../shared/kit/contract.ts";
import type { LogEntry, MatchRecord } from "../../../shared/match/record.ts";
import { Replay } from "../../../shared/match/replay.ts";
import { readStory } from "../../../shared/match/story.ts";
import { inSlices } from "../../giving-way.ts";
import { blamingMatch } from "../../store/faults.ts";
import type { StoredMatch } from "../../store/matches.ts";

export type Match = Replay["match"];

/** Ticks or actions between looks at the clock. */
const STRIDE = 10;
const ENDINGS_KEPT = 32;

/** The matches that were opened last and are over, by id, so that they need no replaying. */
export function makeEndings(): LRUCache<string, Match> {
  return new LRUCache({ max: ENDINGS_KEPT });
}

/** Takes a match up where its log ends. */
export function replayInSlices(
  game: AnyGame,
  record: StoredMatch["record"],
  log: LogEntry[],
): Promise<Match> {
  function* steps(): Generator<void, Match> {
    const replay = new Replay(game, { ...record, log });
    while (replay.position < replay.length) {
      yield;
      replay.seek(replay.position + STRIDE);
    }
    return replay.match;
  }
  return readInSlices(record.id, steps());
}

export function storyInSlices(game: AnyGame, record: MatchRecord): Promise<Story | undefined> {
  return readInSlices(record.id, readStory(game, record));
}

function readInSlices<Value>(matchId: string, steps: Iterator<void, Value>): Promise<Value> {
  return inSlices({ next: () => blamingMatch(matchId, () => steps.next()) });
}
