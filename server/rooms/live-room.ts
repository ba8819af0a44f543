import * as z from "zod/mini";
import type { LiveView, Pilot, Seat } from "../../shared/kit/contract.ts";
import { itemAt } from "../../shared/lists.ts";
import {
  InputSchema,
  NO_INPUT,
  TICKS_PER_SECOND,
  type Input,
} from "../../shared/kit/live/input.ts";
import type { LiveMatch } from "../../shared/match/live-match.ts";
import type { MatchView, SeatView } from "../../shared/match/schema.ts";
import { tickByHand } from "./colyseus.ts";
import { InputValve, type InputQueue } from "./input-valve.ts";
import { Lookout } from "./lookout.ts";
import { MatchRoom } from "./match-room.ts";
import type { Connection } from "./visitor.ts";

/** Inputs count as messages, and a connection that has stalled sends its backlog all at once. */
const MAX_MESSAGES_PER_SECOND = 400;
/** A little under a second, so that with the write itself a crash loses a second at most. */
const TICKS_BETWEEN_FLUSHES = 50;
const RESUME_TICKS = 3 * TICKS_PER_SECOND;
const BEATS_PER_PATCH = { playing: 2, paused: 12 };
/** How many beats a room makes up for, after it has had to wait for the store. */
const MOST_BEATS_OWED = 6;

const Ping = z.int().check(z.minimum(0), z.maximum(0xffff));

interface Cockpit {
  valve: InputValve;
  readonly lookout: Lookout;
  bot?: Pilot<LiveView>;
  ping: number;
}

/** Runs a match of any live game: 60 steps and 30 patches a second. */
export class LiveRoom extends MatchRoom {
  protected match!: LiveMatch;
  override readonly inputs = this.defineInput(InputSchema);
  private cockpits: Cockpit[] = [];
  private stopListening: (() => void) | undefined;
  private beatsOwed = 0;
  private beatsSincePatch = 0;
  private flushedTick = 0;
  private resumeTicks = 0;

  override async onDispose(): Promise<void> {
    this.stopListening?.();
    await super.onDispose();
  }

  protected resume(match: LiveMatch): void {
    this.match = match;
    this.flushedTick = this.match.tick;
    this.cockpits.forEach((cockpit) => (cockpit.valve = new InputValve()));
  }

  protected open(): void {
    const { tempo, ticker } = this.services;
    this.cockpits = this.record.seats.map(() => {
      return { valve: new InputValve(), lookout: new Lookout(tempo), ping: 0 };
    });
    this.maxMessagesPerSecond = MAX_MESSAGES_PER_SECOND;
    this.onMessage("ping", (client: Connection, sent: unknown) => {
      const cockpit = this.cockpits[this.seated.indexOf(client)];
      if (cockpit) cockpit.ping = Ping.safeParse(sent).data ?? 0;
    });
    tickByHand(this, TICKS_PER_SECOND);
    this.stopListening = ticker.listen((ticks) => this.beat(ticks));
  }

  protected override afterJob(): void {
    super.afterJob();
    this.takeAttendance();
    this.clock.tick();
    this.beatsSincePatch = 0;
    if (this.record.status !== "playing") this.stopListening?.();
  }

  protected override view(): MatchView<object | string> {
    const view = super.view();
    view.resumeIn = view.isPaused ? 0 : Math.ceil(this.resumeTicks / TICKS_PER_SECOND);
    return view;
  }

  protected detailsOf(seat: Seat): Pick<SeatView, "secondsLeft" | "ping"> {
    const { lookout, ping } = itemAt(this.cockpits, seat);
    const presence = this.attendance[seat];
    return {
      secondsLeft: presence === "offline" ? lookout.secondsLeft(performance.now()) : 0,
      ping: presence === "here" ? ping : 0,
    };
  }

  protected override get isPaused(): boolean {
    return this.attendance.includes("offline") || super.isPaused;
  }

  /** No step is taken during a job, so the patch that ends one never shows what is not yet stored. */
  private beat(ticks: number): void {
    this.beatsOwed = Math.min(MOST_BEATS_OWED, this.beatsOwed + ticks);
    this.runBetweenJobs(() => {
      this.takeAttendance();
      const { isPaused } = this;
      const steps = this.beatsOwed * this.services.tempo;
      this.beatsSincePatch += this.beatsOwed;
      this.beatsOwed = 0;

      let mustFlush = false;
      for (let step = 0; step < steps && !mustFlush; step++) {
        mustFlush = isPaused || this.resumeTicks > 0 ? this.wait(isPaused) : this.step();
      }
      if (mustFlush) {
        void this.runJob(() => this.flush());
      } else if (this.beatsSincePatch >= BEATS_PER_PATCH[isPaused ? "paused" : "playing"]) {
        this.beatsSincePatch = 0;
        this.clock.tick();
        this.sendPatch();
      }
    });
  }

  /** Both this and `step` return whether the log must be flushed before anything more is shown. */
  private wait(isPaused: boolean): boolean {
    // Inputs are still acknowledged, or they would all be played when the pause ends.
    for (const seat of this.cockpits.keys()) this.queueOf(seat).take(Infinity);
    // A match that has not begun has its own countdown.
    if (this.match.tick > 0) this.resumeTicks = isPaused ? RESUME_TICKS : this.resumeTicks - 1;
    return this.match.tick > this.flushedTick;
  }

  private step(): boolean {
    const { match, record, botRandom } = this;
    let view: LiveView | undefined;
    const inputs = this.cockpits.map((cockpit, seat): Input[] => {
      if (!this.isBotSeat(seat)) {
        cockpit.bot = undefined;
        return cockpit.valve.draw(this.queueOf(seat));
      }
      cockpit.bot ??= match.game.makeBot?.(record.options, seat, botRandom) ?? (() => NO_INPUT);
      return [cockpit.bot((view ??= match.view))];
    });
    const isMilestone = match.step(inputs).some((event) => match.game.isMilestone(event));
    return isMilestone || match.tick - this.flushedTick >= TICKS_BETWEEN_FLUSHES || !!match.result;
  }

  protected override async flush(): Promise<void> {
    const { match } = this;
    if (this.record.status !== "playing" || match.tick === this.flushedTick) return;
    this.flushedTick = match.tick;
    await this.append(match.takeEntry(), match.result);
  }

  private takeAttendance(): void {
    const now = performance.now();
    const isPlaying = this.record.status === "playing";
    this.attendance = this.cockpits.map(({ lookout }, seat) => {
      const isConnected = this.seated[seat] !== undefined;
      if (this.roster.isPausedByHost) lookout.excuse(now);
      return isPlaying && this.roster.hasPerson(seat)
        ? lookout.look(now, isConnected, this.queueOf(seat).size > 0)
        : this.roster.presenceOf(seat, isConnected);
    });
  }

  private queueOf(seat: Seat): InputQueue {
    return this.inputs.get(this.seated[seat]?.sessionId ?? "");
  }
}
