import { steerersIn, type LiveView, type Seat } from "../../../shared/kit/contract.ts";
import type { Body } from "../../../shared/kit/live/geometry.ts";
import { TICKS_PER_SECOND, type Input } from "../../../shared/kit/live/input.ts";
import type { Motion } from "../../../shared/kit/live/motion.ts";
import type { MatchView } from "../../../shared/match/schema.ts";
import type { Frame } from "../../kit/stage/live-scene.ts";
import { LONGEST_FRAME_SECONDS } from "../../kit/stage/motion.ts";
import type { AnyRoom, Link } from "../../net/link.ts";
import { newestOf } from "./newest.ts";
import { isRunning, Predictor } from "./predictor.ts";
import type { MatchConnection } from "../../net/match-connection.ts";

const MOST_LEAD = 30;
/** The share of its error that the screen's clock makes up in a frame, and when it jumps instead. */
const CLOCK = { catchUp: 0.08, jumpTicks: 12 };

/** What a seat sends, given its craft as predicted. Nothing while its player is not ready. */
type InputOf = (seat: Seat, craft: Body, view: LiveView) => Input | undefined;

interface Predicting {
  room: AnyRoom;
  craft: number | undefined;
  predictor: Predictor;
}

/** Turns a match's states into frames, and each player's input into messages. */
export class LiveFrames {
  readonly #connection: MatchConnection;
  readonly #motion: Motion;
  readonly #options: unknown;
  readonly #predictors = new Map<Link<MatchView>, Predicting>();
  #lastNow = 0;
  #shownTick = 0;

  constructor(connection: MatchConnection, motion: Motion, options: unknown) {
    this.#connection = connection;
    this.#motion = motion;
    this.#options = options;
  }

  frame(now: number, inputOf: InputOf): Frame<LiveView> | undefined {
    const connection = this.#connection;
    const seconds = this.#secondsTo(now);

    const seats = connection.mine;
    const own = new Map(
      seats.map((seat) => [seat, this.#advance(connection.linkOf(seat), now, seat, inputOf)]),
    );
    // The screen keeps time with someone who steers, if there is anybody.
    const firstSeat = seats.find((seat) => own.get(seat)?.prediction) ?? seats[0];
    const link =
      (firstSeat === undefined ? undefined : connection.linkOf(firstSeat)) ?? connection.link;
    const main = firstSeat === undefined ? this.#advance(link, now) : own.get(firstSeat);
    const match = link.state.peek() as MatchView<LiveView> | undefined;
    if (!match) return undefined;
    if (!main) return { view: match.view, lead: 0, seconds };

    const crafts = steerersIn(match.view).map((seat, at) => (own.get(seat) ?? main).craftOf(at));
    const lead = this.#smoothLead(match, main.leadAfter(now - link.heardAt), seconds);
    return { view: { ...match.view, crafts }, lead, seconds };
  }

  /** For a shared screen, which has no seat. */
  newestFrame(now: number): Frame<LiveView> | undefined {
    const { state, heardAt } = this.#connection.link;
    const match = state.peek() as MatchView<LiveView> | undefined;
    return match && { ...newestOf(match, now - heardAt), seconds: this.#secondsTo(now) };
  }

  close(): void {
    for (const { predictor } of this.#predictors.values()) predictor.close();
  }

  #secondsTo(now: number): number {
    const seconds = Math.min(LONGEST_FRAME_SECONDS, (now - this.#lastNow) / 1000);
    this.#lastNow = now;
    return seconds;
  }

  /** The lead comes in whole ticks and with the network's jitter, and so would what it places. */
  #smoothLead(match: MatchView<LiveView>, lead: number, seconds: number): number {
    const target = match.view.tick + Math.min(MOST_LEAD, lead);
    const expected = this.#shownTick + (isRunning(match) ? seconds * TICKS_PER_SECOND : 0);
    const error = target - expected;
    this.#shownTick = Math.abs(error) > CLOCK.jumpTicks ? target : expected + error * CLOCK.catchUp;
    return this.#shownTick - match.view.tick;
  }

  /** A connection that has been made anew, or whose craft has changed, starts its predictions afresh. */
  #advance(
    link: Link<MatchView> | undefined,
    now: number,
    seat?: Seat,
    inputOf?: InputOf,
  ): Predictor | undefined {
    const [room, match] = [link?.room, link?.state.peek() as MatchView<LiveView> | undefined];
    if (!link || !room || !match) return undefined;
    const at = seat === undefined ? -1 : steerersIn(match.view).indexOf(seat);
    const craft = at === -1 ? undefined : at;
    let entry = this.#predictors.get(link);
    if (entry?.room !== room || entry.craft !== craft) {
      entry?.predictor.close();
      entry = { room, craft, predictor: new Predictor(room, this.#motion, this.#options, craft) };
      this.#predictors.set(link, entry);
    }
    const own = entry.predictor.prediction?.craft;
    const input = own && seat !== undefined ? inputOf?.(seat, own, match.view) : undefined;
    entry.predictor.advance(now, match, input);
    return entry.predictor;
  }
}
