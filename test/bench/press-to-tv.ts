/** From a press on a controller to the first frame on a TV that shows it, by the browser's own code. */
import { setTimeout as pause } from "node:timers/promises";
import { motion } from "../../games/quidditch/screen/motion.ts";
import { newestOf } from "../../client/ui/match/newest.ts";
import { isRunning, Predictor } from "../../client/ui/match/predictor.ts";
import { resolveOptions } from "../../games/quidditch/rules/options.ts";
import type { QuidditchView } from "../../games/quidditch/rules/schema.ts";
import { itemAt } from "../../shared/lists.ts";
import { inputFor, NO_INPUT } from "../../shared/kit/live/input.ts";
import type { MatchView } from "../../shared/match/schema.ts";
import { serveCommand } from "../support/command.ts";
import { connect, startMatch, type AnyRoom } from "./clients.ts";
import { percentile } from "./figures.ts";

const FRAME_MS = 1000 / 60;
/** Each match draws new phases for the displays, so a run takes many short ones. */
const MATCHES_AT_ONCE = 4;
const FLIGHT_MS = 6000;
/** Long enough for the seeker to gather speed, and random so that a press falls anywhere in a frame. */
const holdMs = () => 120 + Math.random() * 100;

type Match = MatchView<QuidditchView>;

export async function measurePressToTv(seconds: number) {
  const server = await serveCommand();
  const delays: number[] = [];
  const end = performance.now() + seconds * 1000;
  const playOn = async () => {
    while (performance.now() < end) delays.push(...(await fly(server.url)));
  };
  await Promise.all(Array.from({ length: MATCHES_AT_ONCE }, playOn));
  await server.stop();

  const ms = (share: number) => Math.round(percentile(delays, share));
  return {
    tvPresses: delays.length,
    pressToTvMinMs: ms(0),
    pressToTvMedianMs: ms(0.5),
    pressToTvP99Ms: ms(0.99),
    pressToTvMaxMs: ms(1),
    pressToTvWithin100Ms: delays.filter((it) => it <= 100).length / delays.length,
  };
}

/** One match, in which the first seeker is sent up and down by turns. Returns each press's delay. */
async function fly(url: string): Promise<number[]> {
  const { lobby, tokens, matchId } = await startMatch(url, "quidditch", 2);
  const route = `matches/${matchId}/connections`;
  const phones = await Promise.all(tokens.map((token) => connect(url, route, token)));
  const tv = new Tv(await connect(url, route));
  let input = NO_INPUT;
  const displays = phones.map((room, seat) => {
    const predictor = new Predictor(room, motion, resolveOptions({}), seat);
    return everyFrame((now) => predictor.advance(now, stateOf(room), seat ? NO_INPUT : input));
  });
  displays.push(everyFrame((now) => tv.frame(now)));

  while (!tv.isFlying) await pause(FRAME_MS);
  const delays: number[] = [];
  const end = performance.now() + FLIGHT_MS;
  for (let way = 1; tv.isFlying && performance.now() < end; way = -way) {
    const pressedAt = performance.now();
    input = inputFor(0, way, false);
    const shownAt = await tv.showsTurn(way);
    if (shownAt) delays.push(shownAt - pressedAt);
    await pause(holdMs());
  }

  for (const stop of displays) stop();
  await lobby.request("end-match", { matchId });
  await Promise.all([lobby, tv.room, ...phones].map((room) => room.leave()));
  return delays;
}

class Tv {
  readonly room: AnyRoom;
  private match: Match;
  private heardAt = performance.now();
  private speed = 0;
  private onFrame: ((change: number) => void) | undefined;

  constructor(room: AnyRoom) {
    this.room = room;
    this.match = stateOf(room);
    room.onStateChange(() => {
      this.match = stateOf(room);
      this.heardAt = performance.now();
    });
  }

  get isFlying(): boolean {
    const { phase, crafts } = this.match.view;
    return isRunning(this.match) && phase === "flying" && crafts[0]?.stun === 0;
  }

  frame(now: number): void {
    const { vy } = itemAt(newestOf(this.match, now - this.heardAt).view.crafts, 0);
    this.onFrame?.(vy - this.speed);
    this.speed = vy;
  }

  /**
   * When a frame first has the seeker gathering speed that way: until the press takes hold it gathers
   * speed the other way. Nothing if the flight is cut short, as by a catch or a hit.
   */
  showsTurn(way: number): Promise<number | undefined> {
    return new Promise((resolve) => {
      this.onFrame = (change) => {
        if (!this.isFlying) resolve(undefined);
        else if (change * way > 0) resolve(performance.now());
      };
    });
  }
}

/**
 * A display at 60 frames a second, with a phase of its own. It skips the frames that it is late for.
 * @returns a function that stops it
 */
function everyFrame(draw: (now: number) => void): () => void {
  let due = performance.now() + Math.random() * FRAME_MS;
  let timer = setTimeout(function frame() {
    draw(due);
    do due += FRAME_MS;
    while (due < performance.now());
    timer = setTimeout(frame, due - performance.now());
  }, due - performance.now());
  return () => clearTimeout(timer);
}

function stateOf(room: AnyRoom): Match {
  return room.state.toJSON() as Match;
}
