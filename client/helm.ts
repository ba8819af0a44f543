/**
 * Other ways to steer. They change an input on the player's own screen, before it is sent, so the
 * rules, the log and the prediction only ever meet an ordinary stick.
 */
import type { LiveView, Seat } from "../shared/kit/contract.ts";
import { lengthOf, type Point } from "../shared/kit/live/geometry.ts";
import { inputFor, stickOf, TICKS_PER_SECOND, type Input } from "../shared/kit/live/input.ts";

/** Which of the two buttons are held. */
export type Press = "none" | "left" | "right" | "both";

/** How bad it is to go a way, given as a vector of length 1. A crash that is coming is about 1. */
export type Risk = (way: Point) => number;

/** What a game's screen can offer besides the stick. */
export interface Aids<Options = unknown, View extends LiveView = LiveView> {
  /** For a craft that can drive by itself: the input that these buttons stand for. */
  twoButtons?(this: void, craft: View["crafts"][number], press: Press): Input;
  /** For the steering assist, which bends the stick a little towards the way of least risk. */
  riskFor?(
    this: void,
    craft: View["crafts"][number],
    view: View,
    options: Options,
    seat: Seat,
  ): Risk;
}

/** What one person has chosen. */
export interface Steering {
  readonly hasButtons: boolean;
  readonly hasAssist: boolean;
}

/** In radians. No bend is wide enough to take a craft where its player is not pointing. */
const BENDS = [0.2, -0.2, 0.4, -0.4, 0.6, -0.6, 0.8, -0.8];
/** The risk that a bend must save, for each radian. */
const RELUCTANCE = 0.25;
/** Two buttons drive on untouched, but the assist gives up on them after this long. */
const ATTENTION_TICKS = TICKS_PER_SECOND;
/** How far a gamepad's stick must go to count as a button. */
const PRESSED = 0.4;

/** Turns what one person holds into what is sent. */
export class Helm<Options = unknown, View extends LiveView = LiveView> {
  readonly #aids: Aids<Options, View>;
  readonly #options: Options;
  readonly #seat: Seat;
  #touchedTick = -Infinity;

  constructor(aids: Aids<Options, View>, options: Options, seat: Seat) {
    this.#aids = aids;
    this.#options = options;
    this.#seat = seat;
  }

  /** @param held with two buttons, left and right are sideways, and both are down */
  steer(held: Input, chosen: Steering, craft: View["crafts"][number], view: View): Input {
    const { twoButtons, riskFor } = this.#aids;
    if (held.x !== 0 || held.y !== 0) this.#touchedTick = view.tick;
    const press = chosen.hasButtons && twoButtons ? pressOf(held) : undefined;
    const input = press && twoButtons ? twoButtons(craft, press) : held;
    const isAttentive = view.tick - this.#touchedTick <= ATTENTION_TICKS;
    if (!chosen.hasAssist || !riskFor || !isAttentive || press === "both") return input;
    return bend(input, riskFor(craft, view, this.#options, this.#seat));
  }
}

function pressOf(held: Input): Press {
  const { x, y } = stickOf(held);
  if (Math.abs(x) > PRESSED) return x < 0 ? "left" : "right";
  return y > PRESSED ? "both" : "none";
}

/** It leaves the throttle and the boost to the player. */
function bend(input: Input, riskOf: Risk): Input {
  const { x, y } = stickOf(input);
  const push = lengthOf(x, y);
  if (push === 0) return input;
  let best = input;
  let least = riskOf({ x: x / push, y: y / push });
  for (const angle of BENDS) {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const way = { x: (x * cos - y * sin) / push, y: (y * cos + x * sin) / push };
    const risk = riskOf(way) + RELUCTANCE * Math.abs(angle);
    if (risk >= least) continue;
    least = risk;
    best = inputFor(way.x * push, way.y * push, input.boost);
  }
  return best;
}
