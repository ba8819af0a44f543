import { batch, signal, type Signal } from "@preact/signals";
import type { EventCodec, GameEvent } from "../../../shared/kit/events.ts";
import { sum } from "../../../shared/lists.ts";
import type { MatchView } from "../../../shared/match/schema.ts";
import { readRing, RING_SIZE } from "../../../shared/wire/ring.ts";
import type { Scene } from "./scene.ts";

/** A screen that is further than this behind the table skips ahead. */
const LONGEST_LAG_MS = 2500;

/** What it takes to show a game's events one at a time. */
export interface Choreography<View, Event extends GameEvent> {
  readonly events: EventCodec<Event>;
  pace(event: Event): number;
  /** The view once an event has been shown, for the moments between one patch and the next. */
  follow(view: View, event: Event): View;
}

export interface LoggedEvent<Event> {
  readonly number: number;
  readonly event: Event;
}

interface Cue<View, Event> extends LoggedEvent<Event> {
  /** The state of the patch that brought the event. */
  readonly match: MatchView<View>;
}

/**
 * Holds a match back while its events are played. The whole page reads from here, so that no
 * table, log or podium gives away a roll before the dice land.
 */
export class Playback<View = object, Event extends GameEvent = GameEvent> {
  readonly shown: Signal<MatchView<View>>;
  readonly log: Signal<LoggedEvent<Event>[]> = signal([]);
  /** The event on screen. While there is one, `shown` is from before it. */
  readonly playing: Signal<Event | undefined> = signal();
  readonly #latest: Signal<MatchView<View>>;
  readonly #game: Choreography<View, Event>;
  #cues: Cue<View, Event>[] = [];
  #scene: Scene<View, Event> | undefined;
  /** What the scene has got to, and the page has yet to be told. */
  readonly #untold: (() => void)[] = [];

  constructor(game: Choreography<View, Event>, first: MatchView<View>) {
    this.#game = game;
    this.#latest = signal(first);
    this.shown = signal(first);
    this.skip();
  }

  /** Without a scene there is nothing to wait for, and every patch is shown at once. */
  attach(scene: Scene<View, Event> | undefined): void {
    this.#scene = scene;
    this.skip();
  }

  take(match: MatchView<View>): void {
    const seen = this.#latest.peek().eventCount;
    const isUnbroken = match.eventCount >= seen && match.eventCount - seen <= RING_SIZE;
    const cues = this.#read(match, seen).map((logged) => ({ ...logged, match }));
    // The event on screen does not count: it is partly over, and is worth finishing.
    const lag = sum(this.#cues.slice(1).map(({ event }) => this.#game.pace(event)));
    const isBehind = lag > LONGEST_LAG_MS && cues.some(({ event }) => this.#game.pace(event) > 0);
    if (isBehind) this.skip();

    this.#latest.value = match;
    if (!this.#scene || !isUnbroken || document.hidden) return this.skip();
    const isIdle = this.#cues.length === 0;
    if (isIdle && cues.length > 0) this.#closePhase(match);
    if (isIdle) this.playing.value = cues[0]?.event;
    this.#cues.push(...cues);
    if (isIdle) void this.#playCues(this.#scene);
  }

  /** Whether the decision that a seat has on screen is still open. Others may act meanwhile. */
  isOpenFor(seat: number): boolean {
    const [shown, latest] = [this.shown.value.seats[seat], this.#latest.value.seats[seat]];
    return !!shown?.isDue && !!latest?.isDue && shown.decision === latest.decision;
  }

  skipTo(match: MatchView<View>): void {
    this.#latest.value = match;
    this.skip();
  }

  /** Shows the present. */
  skip(): void {
    this.#tell();
    const match = this.#latest.peek();
    this.#cues = [];
    batch(() => {
      this.shown.value = match;
      this.playing.value = undefined;
      if ((this.log.peek().at(-1)?.number ?? -1) !== match.eventCount - 1) {
        this.log.value = this.#read(match, 0);
      }
    });
    const due = match.seats.flatMap(({ isDue }, seat) => (isDue ? [seat] : []));
    this.#scene?.show(match.view, due);
  }

  /** While what came of a phase is shown, nobody is still waited for in it. */
  #closePhase(next: MatchView<View>): void {
    const shown = this.shown.peek();
    if (!shown.clock || shown.clock.phase === next.clock?.phase) return;
    this.shown.value = { ...shown, seats: shown.seats.map((seat) => ({ ...seat, isDue: false })) };
  }

  async #playCues(scene: Scene<View, Event>): Promise<void> {
    const cues = this.#cues;
    for (let [cue] = cues; cue; [cue] = cues) {
      const played = cue;
      this.#tellSoon(() => (this.playing.value = played.event));
      await scene.play(played.event);
      if (cues !== this.#cues) return;

      cues.shift();
      const isLastOfPatch = cues[0]?.match !== played.match;
      this.#tellSoon(() => this.#showOutcome(played, isLastOfPatch));
    }
    this.skip();
  }

  #showOutcome({ number, event, match }: Cue<View, Event>, isLastOfPatch: boolean): void {
    const before = this.shown.peek();
    this.log.value = [...this.log.peek().slice(1 - RING_SIZE), { number, event }];
    this.shown.value = isLastOfPatch
      ? match
      : { ...before, view: this.#game.follow(before.view, event) };
  }

  /** So the page renders once for a run of events that take no time, and after the scene's frame. */
  #tellSoon(change: () => void): void {
    if (this.#untold.push(change) === 1) setTimeout(() => this.#tell());
  }

  #tell(): void {
    for (const change of this.#untold.splice(0)) batch(change);
  }

  #read({ events, eventCount }: MatchView<View>, first: number): LoggedEvent<Event>[] {
    const packed = readRing(events, eventCount, first);
    return packed.map((item, index) => ({
      number: eventCount - packed.length + index,
      event: this.#game.events.unpack(item),
    }));
  }
}
