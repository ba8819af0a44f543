import type { Seat } from "../../../shared/kit/contract.ts";
import { itemAt } from "../../../shared/lists.ts";
import type { LiveMatch } from "../../../shared/match/live-match.ts";
import type { Presence } from "../../../shared/match/schema.ts";
import { AbsenceTimer } from "./absence-timer.ts";
import type { PresenceRule } from "../match/attendance.ts";
import type { Demo } from "../match/demo.ts";
import type { RecordedMatch } from "../match/recorded-match.ts";
import type { LiveLink } from "../stored-room.ts";
import type { Connection } from "../visitor.ts";

/** Among more people who steer, some phone is always dropping, and too many would wait for it. */
const MOST_WHO_WAIT = 5;

/**
 * In a live game, whoever steers is there while they send inputs. If not they are waited for, and
 * then stood in for. Whoever taps is there while connected, and is otherwise stood in for at once.
 */
export class Absences implements PresenceRule {
  readonly waitsForOffline = true;
  private readonly recorded: RecordedMatch<LiveMatch>;
  private readonly demo: Demo;
  private readonly link: LiveLink;
  private readonly timers: AbsenceTimer[];
  /** Those whom a bot has taken over from, and who have not steered since. Nobody waits for them twice. */
  private readonly givenUpOn = new Set<Seat>();

  constructor(recorded: RecordedMatch<LiveMatch>, demo: Demo, link: LiveLink, tempo: number) {
    this.recorded = recorded;
    this.demo = demo;
    this.link = link;
    this.timers = recorded.record.seats.map(() => new AbsenceTimer(tempo));
  }

  presenceOf(seat: Seat, connection: Connection | undefined): Presence {
    const { roster, match, isPlaying } = this.recorded;
    const isConnected = connection !== undefined;
    const timer = itemAt(this.timers, seat);
    const now = performance.now();
    if (roster.isPausedByHost || this.demo.isOn) timer.excuse(now);
    if (!isPlaying || !roster.hasPerson(seat)) return roster.presenceOf(seat, isConnected);
    if (match.isSteering(seat)) {
      const isSending = this.link.inputsOf(connection).size > 0;
      const presence = timer.check(now, isConnected, isSending);
      if (isSending) this.givenUpOn.delete(seat);
      else if (presence === "stand-in" || (presence === "offline" && this.goesOnWithout(timer))) {
        this.givenUpOn.add(seat);
      }
      return this.givenUpOn.has(seat) ? "stand-in" : presence;
    }
    // The timer still runs, so that someone long gone is not waited for when it is their turn to steer.
    return timer.check(now, isConnected, true) === "here" ? "here" : "stand-in";
  }

  /** Everybody is waited for once, at the start and after a restart. */
  private goesOnWithout({ hasCome }: AbsenceTimer): boolean {
    const { roster, match } = this.recorded;
    const people = this.timers.filter(
      (_, seat) => roster.hasPerson(seat) && match.isSteering(seat),
    );
    return hasCome && people.length > MOST_WHO_WAIT;
  }

  /** Until a bot takes the seat. */
  secondsLeft(seat: Seat): number {
    return itemAt(this.timers, seat).secondsLeft(performance.now());
  }
}
