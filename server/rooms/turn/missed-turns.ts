import type { Seat } from "../../../shared/kit/contract.ts";
import type { Presence } from "../../../shared/match/schema.ts";
import type { PresenceRule } from "../match/attendance.ts";
import type { RecordedMatch } from "../match/recorded-match.ts";
import type { Connection } from "../visitor.ts";

const MISSED_FOR_STAND_IN = 2;

/** In a turn game, whoever is connected is there, until the timer has had to play for them twice. */
export class MissedTurns implements PresenceRule {
  readonly waitsForOffline = false;
  private readonly recorded: RecordedMatch;
  private readonly inARow = new Map<Seat, number>();

  constructor(recorded: RecordedMatch) {
    this.recorded = recorded;
  }

  presenceOf(seat: Seat, connection: Connection | undefined): Presence {
    if ((this.inARow.get(seat) ?? 0) >= MISSED_FOR_STAND_IN) return "stand-in";
    return this.recorded.roster.presenceOf(seat, connection !== undefined);
  }

  add(seat: Seat): void {
    this.inARow.set(seat, (this.inARow.get(seat) ?? 0) + 1);
  }

  /** A whole room has waited out a phase. It does not do so again for somebody who is offline. */
  addPhase(seat: Seat, presence: Presence | undefined): void {
    if (presence === "offline") this.inARow.set(seat, MISSED_FOR_STAND_IN);
    else if (presence === "here") this.add(seat);
  }

  forgive(seat: Seat): void {
    this.inARow.delete(seat);
  }
}
