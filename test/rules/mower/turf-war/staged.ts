import type { TurfEvent } from "../../../../games/mower/turf-war/rules/events.ts";
import turf from "../../../../games/mower/turf-war/rules/index.ts";
import type { TurfOptions } from "../../../../games/mower/turf-war/rules/options.ts";
import type { Phase, TurfCraft } from "../../../../games/mower/turf-war/rules/schema.ts";
import type { Input } from "../../../../shared/kit/live/input.ts";
import { range } from "../../../../shared/lists.ts";
import { randomFrom } from "../../seeded.ts";

/** A match of short rounds, in which a test can put mowers where it likes. */
export class StagedWar {
  readonly random = randomFrom("turf");
  readonly match;
  readonly events: TurfEvent[] = [];

  constructor(seats = 2, chosen: Partial<TurfOptions> = {}) {
    const options = { ...turf.resolveOptions({ seconds: 20 }), ...chosen };
    this.match = turf.setUp(seats, options, this.random);
  }

  run(ticks: number, inputs: Input[][] = []) {
    for (let tick = 0; tick < ticks; tick++) {
      this.events.push(...turf.step(this.match, inputs, this.random));
    }
    return this;
  }

  until(phase: Phase) {
    while (this.match.phase !== phase) this.run(1);
    return this;
  }

  put(mower: number, craft: Partial<TurfCraft>) {
    Object.assign(this.match.crafts[mower]!, craft);
    return this;
  }

  /** Lets bots drive every seat to the end. */
  playOut(afterTick = () => {}) {
    const { match } = this;
    const bots = range(match.seats).map((seat) => turf.makeBot!(match.options, seat, this.random));
    while (!turf.result(match)) {
      const view = turf.view(match);
      this.run(
        1,
        bots.map((bot) => [bot(view)]),
      );
      afterTick();
    }
    return this;
  }

  heard(kind: TurfEvent["kind"]) {
    return this.events.filter((event) => event.kind === kind);
  }
}
