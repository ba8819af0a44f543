import * as z from "zod/mini";
import type { Seat } from "../../../shared/kit/contract.ts";
import { TICKS_PER_SECOND } from "../../../shared/kit/live/input.ts";
import { blamingGame } from "../../../shared/match/game-fault.ts";
import type { LiveMatch } from "../../../shared/match/live-match.ts";
import { refuse, type Refused } from "../../../shared/refusal.ts";
import { Absences } from "./absences.ts";
import { Controls } from "./controls.ts";
import { Demo } from "../match/demo.ts";
import { LiveClock } from "./live-clock.ts";
import { makeMatchParts, type MatchParts } from "../match/match-parts.ts";
import { viewMatch, type SeatDetails } from "../match/match-view.ts";
import { RecordedMatch } from "../match/recorded-match.ts";
import type { RoomParts, StoredRoom } from "../stored-room.ts";
import type { Connection } from "../visitor.ts";

/** A little under a second, so that with the write itself a crash loses a second at most. */
const TICKS_BETWEEN_FLUSHES = 50;
const RESUME_TICKS = 3 * TICKS_PER_SECOND;

const Ping = z.int().check(z.minimum(0), z.maximum(0xffff));

interface LiveParts extends MatchParts<LiveMatch> {
  readonly clock: LiveClock;
  readonly absences: Absences;
  readonly controls: Controls;
}

export async function openLiveRoom(parts: RoomParts): Promise<StoredRoom> {
  const { services, jobs, requests, goLive, onClose } = parts;
  const recorded = await RecordedMatch.load<LiveMatch>(parts);
  const link = goLive();
  const demo = new Demo(parts, recorded);
  const absences = new Absences(recorded, demo, link, services.tempo);
  const matchParts = makeMatchParts(parts, recorded, absences, demo);
  const controls = new Controls(recorded, matchParts.attendance, link);
  const clock = new LiveClock(services.ticker, services.tempo, jobs, link);
  onClose(() => clock.stop());

  // The spread is last, or V8 would give each room's copy a shape of its own, and read it slowly.
  const room = new LiveRoom({ clock, absences, controls, ...matchParts });
  requests.listen("ping", (sender, sent) => room.notePing(sender, sent));
  requests.listen("assist", (sender, sent) => room.noteAssist(sender, sent));
  requests.answerAtOnce("tap", (sender, sent) => room.tap(sender, sent));
  clock.start((steps) => room.advance(steps));
  return room;
}

/** Runs a match of any live game: 60 steps and 30 patches a second. */
class LiveRoom implements StoredRoom {
  private readonly parts: LiveParts;
  private readonly pings = new Map<Seat, number>();
  private readonly assists = new Map<Seat, boolean>();
  private flushedTick: number;
  private resumeTicks = 0;
  private isPaused = true;

  constructor(parts: LiveParts) {
    this.parts = parts;
    this.flushedTick = parts.recorded.match.tick;
  }

  isMember(tokenHash: string): boolean {
    return this.parts.recorded.roster.isMember(tokenHash);
  }

  catchUp(): Promise<void> {
    return this.parts.recorded.catchUp();
  }

  notePing(sender: Connection, sent: unknown): void {
    const seat = this.parts.attendance.seatOf(sender);
    if (seat !== undefined) this.pings.set(seat, Ping.safeParse(sent).data ?? 0);
  }

  noteAssist(sender: Connection, sent: unknown): void {
    const seat = this.parts.attendance.seatOf(sender);
    if (seat !== undefined) this.assists.set(seat, sent === true);
  }

  tap(sender: Connection, sent: unknown): Refused | undefined {
    const { recorded, attendance, demo, pause, controls } = this.parts;
    const seat = attendance.seatOf(sender);
    if (seat === undefined) return refuse({ code: "only-watching" });
    if (!recorded.isPlaying || recorded.match.isSteering(seat)) {
      return refuse({ code: "not-your-turn" });
    }
    demo.skip(seat);
    if (pause.by === "demo") return undefined;
    if (pause.isOn || this.resumeTicks > 0) return refuse({ code: "match-paused" });
    return controls.taps.add(seat, sent);
  }

  advance(steps: number): void {
    const { attendance, pause, clock, jobs } = this.parts;
    // In play it is enough to know with each patch.
    if (this.isPaused || clock.isPatchDue(false)) {
      attendance.checkSeats();
      this.isPaused = pause.isOn;
    }
    const { isPaused } = this;
    let mustFlush = false;
    for (let step = 0; step < steps && !mustFlush; step++) {
      mustFlush = isPaused || this.resumeTicks > 0 ? this.wait(isPaused) : this.step();
    }
    if (mustFlush) void jobs.run(() => this.flush());
    else if (clock.isPatchDue(isPaused)) this.publish();
  }

  async flush(): Promise<void> {
    const { recorded, controls } = this.parts;
    if (!recorded.isPlaying || recorded.match.tick === this.flushedTick) return;
    try {
      await recorded.append(recorded.match.takeEntry());
    } catch (error) {
      controls.resetValves();
      throw error;
    } finally {
      // Either way, the match now stands where its stored log ends.
      this.flushedTick = recorded.match.tick;
    }
  }

  settle(): void {
    const { recorded, attendance, demo, pause, clock } = this.parts;
    attendance.take();
    demo.settle();
    this.isPaused = pause.isOn;
    if (!recorded.isPlaying) clock.stop();
  }

  publish(): void {
    const { clock, publisher } = this.parts;
    const resumeIn = Math.ceil(this.resumeTicks / TICKS_PER_SECOND);
    clock.notePatch();
    const match = viewMatch(this.parts, (seat) => this.detailsOf(seat), resumeIn);
    blamingGame(() => publisher.showAll(match));
  }

  private detailsOf(seat: Seat): SeatDetails {
    const { attendance, absences } = this.parts;
    const presence = attendance.presences[seat];
    return {
      secondsLeft: presence === "offline" ? absences.secondsLeft(seat) : 0,
      ping: presence === "here" ? this.pings.get(seat) : 0,
      hasAssist: presence !== "stand-in" && this.assists.get(seat),
    };
  }

  /** Both this and `step` return whether the log must be flushed before anything more is shown. */
  private wait(isPaused: boolean): boolean {
    const { recorded, controls, demo } = this.parts;
    const { tick } = recorded.match;
    for (const seat of controls.discard()) demo.skip(seat);
    // A match that has not begun has its own countdown.
    if (tick > 0) this.resumeTicks = isPaused ? RESUME_TICKS : this.resumeTicks - 1;
    return tick > this.flushedTick;
  }

  private step(): boolean {
    const { recorded, controls } = this.parts;
    const { match } = recorded;
    const isMilestone = match.step(controls.draw()).some((event) => match.game.isMilestone(event));
    return isMilestone || match.tick - this.flushedTick >= TICKS_BETWEEN_FLUSHES || !!match.result;
  }
}
