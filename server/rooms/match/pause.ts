import type { MatchView } from "../../../shared/match/schema.ts";
import type { Attendance } from "./attendance.ts";
import type { Demo } from "./demo.ts";
import type { Jobs } from "../jobs.ts";
import type { RecordedMatch } from "./recorded-match.ts";

/** Whether a match stands still, and why. */
export class Pause {
  private readonly recorded: RecordedMatch;
  private readonly attendance: Attendance;
  private readonly jobs: Jobs;
  private readonly demo: Demo;

  constructor(recorded: RecordedMatch, attendance: Attendance, jobs: Jobs, demo: Demo) {
    this.recorded = recorded;
    this.attendance = attendance;
    this.jobs = jobs;
    this.demo = demo;
  }

  get isOn(): boolean {
    return this.by !== "" || !this.attendance.isEnoughToPlay;
  }

  /** Empty when it is for want of players, which the seats show. */
  get by(): MatchView["pausedBy"] {
    if (this.jobs.isStoreFailing) return "store";
    if (this.recorded.roster.isPausedByHost) return "host";
    return this.demo.isOn ? "demo" : "";
  }
}
