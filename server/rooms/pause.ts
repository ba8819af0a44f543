import type { MatchView } from "../../shared/match/schema.ts";
import type { Attendance } from "./attendance.ts";
import type { Jobs } from "./jobs.ts";
import type { RecordedMatch } from "./recorded-match.ts";

/** Whether a match stands still, and why. */
export class Pause {
  private readonly recorded: RecordedMatch;
  private readonly attendance: Attendance;
  private readonly jobs: Jobs;

  constructor(recorded: RecordedMatch, attendance: Attendance, jobs: Jobs) {
    this.recorded = recorded;
    this.attendance = attendance;
    this.jobs = jobs;
  }

  get isOn(): boolean {
    return this.by !== "" || !this.attendance.isEnoughToPlay;
  }

  /** Empty when it is for want of players, which the seats show. */
  get by(): MatchView["pausedBy"] {
    if (this.jobs.isStoreFailing) return "store";
    return this.recorded.roster.isPausedByHost ? "host" : "";
  }
}
