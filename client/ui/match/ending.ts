import type { MatchRecord } from "../../../shared/match/record.ts";
import { Replay } from "../../../shared/match/replay.ts";
import { ifPlayedBy } from "../../../shared/match/rules-for.ts";
import { verifyRecord, type Checks } from "../../../shared/match/verify.ts";
import { isRefused, type Refused } from "../../../shared/refusal.ts";
import { catalog } from "../../catalog.ts";
import { callApi } from "../../net/api.ts";
import { witnessOf } from "../../net/witness.ts";

/** What can be had of a match once it is over. The game's rules are fetched only now. */
export interface Ending {
  record: MatchRecord;
  checks: Checks;
  /** Missing if the log does not replay. */
  replay: Replay | undefined;
}

export async function loadEnding(gameId: string, matchId: string): Promise<Ending | Refused> {
  const [installed, record] = await Promise.all([
    catalog.get(gameId)?.loadRules(),
    callApi<MatchRecord>(`matches/${matchId}`),
  ]);
  if (isRefused(record)) return record;
  const game = ifPlayedBy(record, installed?.default);
  if (isRefused(game)) return game;
  const checks = verifyRecord(game, record, witnessOf(matchId));
  return { record, checks, replay: checks.log ? new Replay(game, record) : undefined };
}
