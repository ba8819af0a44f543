import { REACTIONS } from "../../../shared/match/reactions.ts";
import { refuse, type Refused } from "../../../shared/refusal.ts";
import { Allowance } from "../allowance.ts";
import type { Attendance } from "./attendance.ts";
import type { Publisher } from "../publisher.ts";
import type { RecordedMatch } from "./recorded-match.ts";
import { visitorOf, type Connection } from "../visitor.ts";

/** Passes watchers' reactions on. Each goes to everybody, so a crowd shares one allowance too. */
export class Reactions {
  private readonly recorded: RecordedMatch;
  private readonly attendance: Attendance;
  private readonly publisher: Publisher;
  private readonly bySender = new WeakMap<Connection, Allowance>();
  private readonly forAll = new Allowance(8, 16);

  constructor(recorded: RecordedMatch, attendance: Attendance, publisher: Publisher) {
    this.recorded = recorded;
    this.attendance = attendance;
    this.publisher = publisher;
  }

  pass(sender: Connection, sent: unknown): Refused | undefined {
    if (this.attendance.seatOf(sender) !== undefined) return refuse({ code: "watchers-only" });
    if (this.recorded.roster.isMuted(visitorOf(sender))) return refuse({ code: "muted" });
    const wanted = (sent as { reaction?: unknown } | null)?.reaction;
    const reaction = REACTIONS.find((known) => known === wanted);
    if (!reaction) return refuse({ code: "bad-request" });
    const own = this.bySender.get(sender) ?? new Allowance(1, 4);
    this.bySender.set(sender, own);
    if (!own.take() || !this.forAll.take()) return refuse({ code: "too-fast" });
    this.publisher.tellAll("reaction", reaction);
    return undefined;
  }
}
