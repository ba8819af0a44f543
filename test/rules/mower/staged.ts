import type { MowerEvent } from "../../../games/mower/rules/events.ts";
import mower from "../../../games/mower/rules/index.ts";
import type { MowerOptions } from "../../../games/mower/rules/options.ts";
import { circuitOf } from "../../../games/mower/rules/state.ts";
import { between, directionTo } from "../../../shared/kit/live/geometry.ts";
import { inputFor, type Input } from "../../../shared/kit/live/input.ts";
import { randomFrom } from "../seeded.ts";

export const { tuning } = mower.resolveOptions({});
export const RIGHT = inputFor(1, 0, false);
export const LEFT = inputFor(-1, 0, false);

/** A match in which a test can put mowers where it likes. */
export class Staged {
  readonly random;
  readonly match;
  readonly events: MowerEvent[] = [];

  constructor(seats = 2, chosen: Partial<MowerOptions> = {}, seed = "staged") {
    this.random = randomFrom(seed);
    this.match = mower.setUp(seats, { ...mower.resolveOptions(chosen), ...chosen }, this.random);
  }

  run(ticks: number, inputs: Input[][] = []) {
    for (let tick = 0; tick < ticks; tick++) {
      this.events.push(...mower.step(this.match, inputs, this.random));
    }
    return this;
  }

  until(phase: string) {
    while (this.match.phase !== phase) this.run(1);
    return this;
  }

  /** Lets bots drive every seat to the end. */
  playOut(afterTick = (_inputs: Input[][]) => {}) {
    const { match } = this;
    const bots = match.racers.map((_, seat) => mower.makeBot(match.options, seat, this.random));
    while (!mower.result(match)) {
      const view = mower.view(match);
      const inputs = bots.map((bot) => [bot(view)]);
      this.run(1, inputs);
      afterTick(inputs);
    }
    return this;
  }

  /** Drives through a gate in one tick, from this far before it. `sign` -1 goes the wrong way. */
  cross(seat: number, gate: number, sign = 1, before = 0.02) {
    const { left, right } = circuitOf(this.match).gates.at(gate)!;
    const across = directionTo(left, right);
    const [hx, hy] = [across.y * sign, -across.x * sign];
    const { x, y } = between(left, right, 0.25 + seat / 5);
    const craft = this.match.crafts[seat]!;
    Object.assign(craft, { x: x - hx * before, y: y - hy * before, hx, hy });
    Object.assign(craft, { vx: hx * 4, vy: hy * 4 });
    const inputs = this.match.crafts.map((it) => (it === craft ? [inputFor(hx, hy, false)] : []));
    return this.run(1, inputs);
  }

  lap(seat: number) {
    for (const gate of circuitOf(this.match).gates.keys()) this.cross(seat, gate);
    return this;
  }

  finish(seat: number) {
    return this.lap(seat).lap(seat);
  }

  heard(kind: MowerEvent["kind"]) {
    return this.events.filter((event) => event.kind === kind);
  }
}
