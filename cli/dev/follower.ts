import type { AnyGame } from "../../shared/kit/contract.ts";
import type { MatchReport } from "../../shared/match/dev-report.ts";
import type { Snapshot } from "./dealer.ts";
import { Rerun } from "./rerun.ts";

/** A room shows its state to nobody, so this plays along from the stored log. */
export class Follower {
  private kept: { key: string; rerun: Rerun } | undefined;

  /** Throws what the rules throw. */
  report(rules: AnyGame, { record, isPaused }: Snapshot): MatchReport {
    const { id, status, seed, seats, options, log } = record;
    // A match that a phone has started has its seed only once its room is open.
    const key = `${id} ${seed} ${seats.length}`;
    const rerun = this.kept?.key === key ? this.kept.rerun : new Rerun(rules, record);
    const { why, thrown } = rerun.hold(log);
    this.kept = why ? undefined : { key, rerun };
    if (thrown) throw thrown.error;
    if (why) {
      throw new Error(
        "The match does not replay as it was played. Rules may use only their state, the action and their random.",
      );
    }
    return { id, status, isPaused, seed, seats, options, ...rerun.report };
  }
}
