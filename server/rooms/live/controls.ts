import type { LiveView, Pilot, Seat } from "../../../shared/kit/contract.ts";
import { NO_INPUT, type Input } from "../../../shared/kit/live/input.ts";
import { makeSeed, Random } from "../../../shared/kit/random.ts";
import type { LiveMatch } from "../../../shared/match/live-match.ts";
import type { Attendance } from "../match/attendance.ts";
import type { InputQueue } from "./input-queue.ts";
import { InputValve } from "./input-valve.ts";
import type { RecordedMatch } from "../match/recorded-match.ts";
import type { LiveLink } from "../stored-room.ts";
import { Taps } from "./taps.ts";

/** Where each seat's inputs come from in a live game: a person's connection, or a bot. */
export class Controls {
  readonly taps = new Taps();
  private readonly recorded: RecordedMatch<LiveMatch>;
  private readonly attendance: Attendance;
  private readonly link: LiveLink;
  private readonly botRandom = new Random(makeSeed());
  private readonly seats: { valve: InputValve; bot?: Pilot<LiveView> }[];

  constructor(recorded: RecordedMatch<LiveMatch>, attendance: Attendance, link: LiveLink) {
    this.recorded = recorded;
    this.attendance = attendance;
    this.link = link;
    this.seats = recorded.record.seats.map(() => ({ valve: new InputValve() }));
  }

  /** The inputs for one step, by seat. */
  draw(): Input[][] {
    const { match, record } = this.recorded;
    let view: LiveView | undefined;
    return this.seats.map((control, seat) => {
      const taps = this.taps.draw(seat);
      if (!this.attendance.isPlayedByBot(seat)) {
        control.bot = undefined;
        if (match.isSteering(seat)) return this.drawThrough(control.valve, seat);
        // A page goes on steering until it hears that its turn is over.
        this.drop(seat);
        return taps;
      }
      control.bot ??=
        match.game.makeBot?.(record.options, seat, this.botRandom) ?? (() => NO_INPUT);
      return [control.bot((view ??= match.view))];
    });
  }

  /**
   * In a pause inputs are still acknowledged, or they would all be played when it ends.
   * @returns the seats that tried to steer
   */
  discard(): Seat[] {
    this.taps.discard();
    return [...this.seats.keys()].filter((seat) =>
      this.drop(seat).some(({ x, y, boost }) => x || y || boost),
    );
  }

  /** For a match that has gone back, since credit earned in steps that were undone is void. */
  resetValves(): void {
    for (const control of this.seats) control.valve = new InputValve();
  }

  private drawThrough(valve: InputValve, seat: Seat): Input[] {
    const queue = this.queueOf(seat);
    const inputs = valve.draw(queue);
    queue.passTick();
    return inputs;
  }

  private drop(seat: Seat): Input[] {
    const queue = this.queueOf(seat);
    const dropped = queue.dropAllBut(0);
    queue.passTick();
    return dropped;
  }

  private queueOf(seat: Seat): InputQueue {
    return this.link.inputsOf(this.attendance.connectionAt(seat));
  }
}
