import { signal, type Signal } from "@preact/signals";
import type { LiveView } from "../../../shared/kit/contract.ts";
import { TICKS_PER_SECOND } from "../../../shared/kit/live/input.ts";
import type { Replay } from "../../../shared/match/replay.ts";
import type { MatchView, SeatView } from "../../../shared/match/schema.ts";
import { LONGEST_FRAME_SECONDS } from "../../kit/stage/motion.ts";
import type { Playback } from "../../kit/stage/playback.ts";
import type { Draw } from "./play.ts";

/** Between the end of one action on screen and the next. A whole room's answers come closer. */
const ACTION_GAP_SECONDS = 0.45;

/** Runs a replay into a playback, as a room's patches would. It starts at the end. */
export class Projector {
  /** In actions, or in ticks. */
  readonly position: Signal<number>;
  readonly isPlaying: Signal<boolean> = signal(false);
  readonly speed: Signal<number> = signal(1);
  readonly state: Signal<MatchView>;
  readonly isLive: boolean;
  /** Where playing stops. */
  readonly end: number;
  readonly #replay: Replay;
  readonly #playback: Playback;
  readonly #draw: Draw;
  readonly #ended: MatchView;
  #request: number | undefined;
  #lastFrame = 0;
  #rested = 0;
  #hasJumped = false;

  constructor(replay: Replay, playback: Playback, draw: Draw, end = Infinity) {
    this.end = Math.min(end, replay.length);
    this.#replay = replay;
    this.#playback = playback;
    this.#draw = draw;
    this.#ended = withEverybodyHere(playback.shown.peek());
    this.isLive = replay.match.game.kind === "live";
    this.position = signal(replay.length);
    this.state = signal(this.#ended);
  }

  /** How long the game itself dwells on what is on the board, if that is there to be watched. */
  get showSeconds(): number {
    const { match } = this.#replay;
    return "phase" in match && match.phase?.isShow ? match.phase.seconds : 0;
  }

  toggle(): void {
    if (this.position.peek() >= this.#replay.length) this.jumpTo(0);
    this.isPlaying.value = !this.isPlaying.peek();
    this.#wake();
  }

  /** By an action, or by half a second. */
  step(way: 1 | -1): void {
    this.isPlaying.value = false;
    this.jumpTo(this.position.peek() + way * (this.isLive ? TICKS_PER_SECOND / 2 : 1));
    this.#hasJumped = way < 0 || this.isLive;
  }

  /** The work is left to the next frame, so that a scrubber's many moves cost only one. */
  jumpTo(position: number): void {
    this.position.value = Math.max(0, Math.min(this.#replay.length, position));
    this.#hasJumped = true;
    this.#wake();
  }

  close(): void {
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
  }

  #wake(): void {
    if (this.#request !== undefined) return;
    this.#lastFrame = performance.now();
    this.#request = requestAnimationFrame(() => this.#frame());
  }

  #frame(): void {
    const elapsed = Math.min(LONGEST_FRAME_SECONDS, (performance.now() - this.#lastFrame) / 1000);
    const seconds = this.isPlaying.peek() ? elapsed * this.speed.peek() : 0;
    this.#request = undefined;
    if (!this.#hasJumped) this.#advance(seconds);
    if (this.position.peek() >= this.end) this.isPlaying.value = false;
    if (this.isPlaying.peek()) this.#wake();

    const position = Math.floor(this.position.peek());
    if (position === this.#replay.position && !this.#hasJumped) return;
    this.#replay.seek(position);
    const match = this.#view();
    if (this.#hasJumped) this.#playback.skipTo(match);
    this.#hasJumped = false;
    this.state.value = match;
    if (this.isLive) this.#draw({ view: match.view as LiveView, lead: 0, seconds });
  }

  #advance(seconds: number): void {
    this.#rested = this.#playback.playing.peek() ? 0 : this.#rested + seconds;
    const isDue = seconds > 0 && this.#rested >= this.#gapSeconds;
    if (isDue) this.#rested = 0;
    const by = this.isLive ? seconds * TICKS_PER_SECOND : Number(isDue);
    this.position.value = Math.min(this.end, this.position.peek() + by);
  }

  get #gapSeconds(): number {
    const { match } = this.#replay;
    const phase = "phase" in match ? match.phase : undefined;
    if (!phase) return ACTION_GAP_SECONDS;
    return phase.isShow
      ? phase.seconds
      : ACTION_GAP_SECONDS / Math.max(1, this.#ended.seats.length / 2);
  }

  #view(): MatchView {
    const { match, position, length } = this.#replay;
    if (position === length) return this.#ended;
    const { due = [], seats = Infinity } = "due" in match ? match : {};
    return {
      ...this.#ended,
      status: "playing",
      isPaused: false,
      seats: this.#ended.seats
        .slice(0, seats)
        .map((player, seat) => ({ ...player, isDue: due.includes(seat) })),
      exhibits: this.#replay.exhibits,
      events: [...match.events.slots],
      eventCount: match.events.count,
      view: match.view,
    };
  }
}

/** Who is connected now says nothing about who was there at the time. */
function withEverybodyHere(match: MatchView): MatchView {
  const seats = match.seats.map((player): SeatView => {
    return { ...player, presence: player.presence === "bot" ? "bot" : "here", ping: 0 };
  });
  return { ...match, seats };
}
