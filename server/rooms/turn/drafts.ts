import * as z from "zod/mini";
import type { Seat } from "../../../shared/kit/contract.ts";
import type { TurnMatch } from "../../../shared/match/turn-match.ts";
import { hasCode, isRefused, refuse, type Refused } from "../../../shared/refusal.ts";
import type { RecordedMatch } from "../match/recorded-match.ts";
import type { Visitor } from "../visitor.ts";

const Draft = z.object({ decision: z.int(), action: z.optional(z.unknown()) });

/** What each seat has made so far, in memory. After a restart the pages send theirs again. */
export class Drafts {
  private readonly recorded: RecordedMatch<TurnMatch>;
  private readonly bySeat = new Map<Seat, z.infer<typeof Draft>>();

  constructor(recorded: RecordedMatch<TurnMatch>) {
    this.recorded = recorded;
  }

  /** The action to play for a seat that has run out of time, if it has left one. */
  of(seat: Seat): unknown {
    const draft = this.bySeat.get(seat);
    return draft?.decision === this.recorded.match.decisionOf(seat) ? draft.action : undefined;
  }

  take({ tokenHash }: Visitor, sent: unknown): Refused | undefined {
    const { match, roster } = this.recorded;
    const seat = roster.seatOf(tokenHash);
    if (seat === undefined) return refuse({ code: "only-watching" });
    const { data: draft } = Draft.safeParse(sent);
    if (!draft) return refuse({ code: "bad-request" });
    if (draft.decision !== match.decisionOf(seat)) return refuse({ code: "already-answered" });
    // Words that have run past the limit leave the last that fitted.
    const action = match.parseAction(seat, draft.action);
    if (isRefused(action) && hasCode(action.refusal, "text-too-long")) return action;
    this.bySeat.set(seat, draft);
    return undefined;
  }
}
