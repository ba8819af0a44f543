import type { Story } from "../../../shared/kit/awards.ts";
import type { Work } from "../../../shared/kit/works.ts";
import { range } from "../../../shared/lists.ts";
import { exhibitOf } from "../../../shared/match/exhibits.ts";
import type { MatchRecord } from "../../../shared/match/record.ts";
import { Replay } from "../../../shared/match/replay.ts";
import { ifPlayedBy } from "../../../shared/match/rules-for.ts";
import type { ExhibitView } from "../../../shared/match/schema.ts";
import { storyOf } from "../../../shared/match/story.ts";
import { verifyRecord, type Checks } from "../../../shared/match/verify.ts";
import { isRefused, type Refused } from "../../../shared/refusal.ts";
import { catalog } from "../../catalog.ts";
import { fetchRecord } from "../../net/records.ts";
import { witnessOf } from "../../net/witness.ts";
import { ReplayControls } from "./replay-controls.tsx";
import { Verdict } from "./verdict.tsx";

/** What can be had of a match once it is over. The game's rules are fetched only now. */
export interface Ending {
  /** With its mode. */
  gameId: string;
  record: MatchRecord;
  checks: Checks;
  hasFailed: boolean;
  /** These two come with it, so that the download of a match does without them. */
  Verdict: typeof Verdict;
  ReplayControls: typeof ReplayControls;
  /** Missing if the log does not replay. */
  replay: Replay | undefined;
  /** Missing then too, and if the match was ended early. */
  story: Story | undefined;
  /** What people wrote and drew: all that was ever on show, and what was at the end. */
  exhibits: { all: ExhibitView[]; last: ExhibitView[] };
}

export async function loadEnding(gameId: string, matchId: string): Promise<Ending | Refused> {
  const [installed, record] = await Promise.all([
    catalog.get(gameId)?.loadRules(),
    fetchRecord<MatchRecord>(matchId),
  ]);
  if (isRefused(record)) return record;
  const game = ifPlayedBy(record, installed?.default);
  if (isRefused(game)) return game;
  const checks = verifyRecord(game, record, witnessOf(matchId));
  const replay = checks.log ? new Replay(game, record) : undefined;
  const story = replay && record.status === "finished" ? storyOf(game, record) : undefined;
  const moments = replay && record.isMembersOnly ? worksAtEachStep(replay) : [];
  const all = [...new Set(moments.flat())].map(exhibitOf);
  const hasFailed = Object.values(checks).includes(false);
  return {
    gameId,
    record,
    checks,
    hasFailed,
    Verdict,
    ReplayControls,
    replay,
    story,
    exhibits: { all, last: (moments.at(-1) ?? []).map(exhibitOf) },
  };
}

function worksAtEachStep(replay: Replay): Work[][] {
  return range(replay.length + 1).map((position) => {
    replay.seek(position);
    return "worksOnShow" in replay.match ? replay.match.worksOnShow : [];
  });
}
