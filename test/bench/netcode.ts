/** Quidditch over a poor connection, flown by the browser's own prediction code at 60 frames a second. */
import { setTimeout as pause } from "node:timers/promises";
import { Predictor } from "../../client/ui/match/predictor.ts";
import { motion } from "../../games/quidditch/screen/motion.ts";
import { resolveOptions } from "../../games/quidditch/rules/options.ts";
import type { QuidditchView, SeekerView } from "../../games/quidditch/rules/schema.ts";
import { distance } from "../../shared/kit/live/geometry.ts";
import { inputFor, NO_INPUT, type Input } from "../../shared/kit/live/input.ts";
import type { MatchView } from "../../shared/match/schema.ts";
import { serveCommand } from "../support/command.ts";
import { PoorNetwork } from "../support/proxy.ts";
import { connect, startMatch, type AnyRoom } from "./clients.ts";
import { percentile } from "./figures.ts";

const LAG = { delayMs: 75, jitterMs: 15 };
/** The busiest level, and the one with wind. */
const LEVEL = { firstLevel: 7 };
const FRAME_MS = 1000 / 60;
const FRAMES_PER_PRESS = 10;
/** Flight is not free for this long after a hit, or with the other seeker this near. */
const DISTURBANCE = { frames: 30, reach: 2.5 };

export async function measureNetcode(seconds: number) {
  const server = await serveCommand();
  const flights: Flight[] = [];
  let [bytes, frames] = [0, 0];

  // A catch by luck ends the match, and then it takes another.
  while (frames < seconds * 60) {
    const { tokens, matchId } = await startMatch(server.url, "quidditch", 2, LEVEL);
    const network = await new PoorNetwork(LAG).start(server.url);
    const route = `matches/${matchId}/connections`;
    const rooms = await Promise.all(tokens.map((token) => connect(network.url, route, token)));
    const pair = rooms.map((room, seat) => new Flight(room, seat));
    flights.push(...pair);

    const start = performance.now();
    for (let frame = 1; frames < seconds * 60 && !pair[0]?.isOver; frame++) {
      const before = network.bytesReceived;
      await pause(start + frame * FRAME_MS - performance.now());
      // A browser too gives each frame its time on the display's beat, and some round it.
      for (const flight of pair) flight.frame(Math.round(start + frame * FRAME_MS));
      if (!pair[0]?.isFlying) continue;
      bytes += (network.bytesReceived - before) / pair.length;
      frames++;
    }
    network.stop();
  }
  await server.stop();

  const corrections = flights.flatMap((flight) => flight.corrections);
  const answers = flights.flatMap((flight) => flight.answers);
  return {
    presses: answers.length,
    answeredInNextFrame: answers.filter(Boolean).length / answers.length,
    corrections: corrections.length,
    correctionsUnderATenth: corrections.filter((it) => it < 0.1).length / corrections.length,
    correctionP99: percentile(corrections, 0.99),
    bytesPerSecond: Math.round((bytes / frames) * 60),
  };
}

/** One player, who presses keys at random six times a second. */
class Flight {
  /** How far each acknowledgement moved the predicted seeker, in broom-lengths. */
  readonly corrections: number[] = [];
  /** For each press, whether the very next frame had the seeker steering by it. */
  readonly answers: boolean[] = [];
  private readonly options = resolveOptions(LEVEL);
  private readonly room: AnyRoom;
  private readonly seat: number;
  private readonly predictor: Predictor;
  private match!: MatchView<QuidditchView>;
  private input = NO_INPUT;
  private frames = 0;
  private calmFrom = 0;
  private acknowledged = 0;

  constructor(room: AnyRoom, seat: number) {
    this.room = room;
    this.seat = seat;
    this.predictor = new Predictor(room, motion, this.options, seat);
  }

  get isFlying(): boolean {
    return this.match.view.phase === "flying";
  }

  get isOver(): boolean {
    return this.match?.status === "finished";
  }

  frame(now: number): void {
    const { room, predictor, seat } = this;
    this.match = room.state.toJSON() as MatchView<QuidditchView>;
    const { crafts } = this.match.view;
    const earlier = this.input;
    if (++this.frames % FRAMES_PER_PRESS === 0) this.input = randomKeys();

    const handle = room.input<Input>();
    const { sentCount } = handle;
    const before = { ...predictor.prediction?.craft } as SeekerView;
    predictor.advance(now, this.match, this.input);
    const after = predictor.prediction?.craft as SeekerView;
    const expected = this.flown(before, this.input, handle.sentCount - sentCount);

    const isNew = handle.lastProcessed > this.acknowledged;
    this.acknowledged = handle.lastProcessed;
    if (crafts[seat]!.stun > 0 || distance(crafts[0]!, crafts[1]!) < DISTURBANCE.reach) {
      this.calmFrom = this.frames + DISTURBANCE.frames;
    }
    if (!this.isFlying || this.frames < this.calmFrom) return;
    if (isNew) this.corrections.push(distance(expected, after));

    const [pressed, unpressed] = [
      this.flown(before, this.input, 1),
      this.flown(before, earlier, 1),
    ];
    if (distance(pressed, unpressed) < 1e-4) return;
    const hasStepped = handle.sentCount > sentCount;
    this.answers.push(hasStepped && speedGap(after, pressed) < speedGap(after, unpressed));
  }

  private flown(seeker: SeekerView, input: Input, ticks: number): SeekerView {
    const copy = { ...seeker };
    for (let tick = 0; tick < ticks; tick++)
      motion.move(copy, input, this.match.view, this.options);
    return copy;
  }
}

function speedGap(one: SeekerView, other: SeekerView): number {
  return Math.hypot(one.vx - other.vx, one.vy - other.vy);
}

function randomKeys(): Input {
  const way = () => Math.floor(Math.random() * 3) - 1;
  return inputFor(way(), way(), Math.random() < 0.1);
}
