import { itemAt, NO_TIME } from "#kit/rules";
import type { Circuit } from "./circuit.ts";
import type { MowerOptions } from "./options.ts";
import type { MowerView } from "./schema.ts";

export type Racer = MowerView["racers"][number];

/** A race has no secrets: this is its view, and what the rules need besides. */
export interface Match extends MowerView {
  readonly options: MowerOptions;
  /** When the pause after a round ends. */
  resumeTick: number;
}

export function circuitOf({ options, round }: Match): Circuit {
  return itemAt(options.circuits, round - 1);
}

export function timeOf({ times }: Racer, round: number): number {
  return itemAt(times, round - 1);
}

export function isOut(racer: Racer, round: number): boolean {
  return timeOf(racer, round) === NO_TIME;
}

export function view({ tick, round, phase, goTick, crafts, racers, lawn }: Match): MowerView {
  return {
    tick,
    round,
    phase,
    goTick,
    crafts: crafts.map((mower) => ({ ...mower })),
    racers: racers.map((racer) => ({ ...racer, times: racer.times.slice() })),
    lawn: lawn.slice(),
  };
}
