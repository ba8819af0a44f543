/** Fetches the bests that can be raced, and traces their paths. */
import type { Best } from "../../../../shared/club/view.ts";
import type { Body } from "../../../../shared/kit/live/geometry.ts";
import { itemAt } from "../../../../shared/lists.ts";
import { tracePath } from "../../../../shared/match/ghost.ts";
import { idInMode } from "../../../../shared/match/modes.ts";
import type { MatchRecord } from "../../../../shared/match/record.ts";
import { Replay } from "../../../../shared/match/replay.ts";
import { ifPlayedBy } from "../../../../shared/match/rules-for.ts";
import { isRefused, type Refused } from "../../../../shared/refusal.ts";
import { catalog } from "../../../catalog.ts";
import type { SeatLook } from "../../../kit/stage/scene.ts";
import { loadCode } from "../../../net/scripts.ts";
import { callClub } from "../../club/passes.ts";

/** Of a frame's 16. */
const SLICE_MS = 4;

export type Bests = Record<"own" | "records", Best[]>;

export interface Rival {
  look: SeatLook;
  path: Body[];
}

export function fetchBests(clubToken: string): Promise<Bests | Refused> {
  return callClub<Bests>(clubToken, "/bests");
}

export function loadRival(clubToken: string, best: Best): Promise<Rival | Refused> {
  return loadCode(async () => {
    const [installed, record] = await Promise.all([
      catalog.get(idInMode(best.gameId, best.mode))?.loadRules(),
      callClub<MatchRecord>(clubToken, `/replays/${best.matchId}`),
    ]);
    if (isRefused(record)) return record;
    const game = ifPlayedBy(record, installed?.default);
    if (isRefused(game)) return game;
    const { name, badge } = itemAt(record.seats, best.seat);
    const path = await inSlices(tracePath(new Replay(game, record), { ...best, who: best.seat }));
    return { look: { name, badge, isMine: false }, path };
  });
}

async function inSlices<Value>(steps: Generator<void, Value>): Promise<Value> {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve));
    for (const end = performance.now() + SLICE_MS; performance.now() < end;) {
      const step = steps.next();
      if (step.done) return step.value;
    }
  }
}
