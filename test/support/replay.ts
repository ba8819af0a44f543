/** Runs in Node and, bundled with a game's rules, in a browser. */
import type { LiveGame } from "../../shared/kit/contract.ts";
import { LiveMatch } from "../../shared/match/live-match.ts";
import type { LiveEntry, MatchRecord } from "../../shared/match/record.ts";

/** From a live game's record to its last view and its result, both as JSON. */
export function replay(game: LiveGame, json: string): string {
  const record = JSON.parse(json) as MatchRecord;
  const match = new LiveMatch(game, record, record.log as LiveEntry[]);
  return JSON.stringify([match.view, match.result]);
}
