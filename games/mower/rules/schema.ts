import { schema, t, type ToJSON } from "#kit/rules";
import type { BrandId } from "./brands.ts";

/** `standings` is the pause after a round. */
export type Phase = "countdown" | "racing" | "standings" | "over";

export const position = (): ReturnType<typeof t.quantized> => t.quantized({ min: 0, max: 64 });
const velocity = (): ReturnType<typeof t.quantized> => t.quantized({ min: -16, max: 16 });
const share = (): ReturnType<typeof t.quantized> => t.quantized({ min: -1, max: 1 });

const Mower = schema(
  {
    x: position(),
    y: position(),
    vx: velocity(),
    vy: velocity(),
    /** The way it faces, as a vector of length 1. */
    hx: share(),
    hy: share(),
    /** Counts through `BRAND_IDS`. */
    brand: t.uint8(),
    /** Ticks until it can be driven: before the start, and again once it has finished. */
    hold: t.uint8(),
  },
  "Mower",
);

const Racer = schema(
  {
    brand: t.string<BrandId>(),
    /** From 1. */
    lap: t.uint8(),
    /** The next one to pass. */
    gate: t.uint8(),
    /** In this round, just now. From 1. */
    position: t.uint8(),
    isWrongWay: t.boolean(),
    /** In ms, one for each round. 0 until there is one. */
    times: t.array("uint32"),
  },
  "Racer",
);

export const MowerSchema = schema(
  {
    tick: t.uint16(),
    /** From 1. It is raced on `options.circuits[round - 1]`. */
    round: t.uint8(),
    phase: t.string<Phase>(),
    /** The tick of this round's start, which in its countdown is still to come. */
    goTick: t.uint16(),
    /** By seat, as are the racers. */
    crafts: t.array(Mower),
    racers: t.array(Racer),
    /** Which grass has been cut. See `lawn.ts`. */
    lawn: t.array("uint32"),
  },
  "MowerRace",
);

export type MowerView = ToJSON<InstanceType<typeof MowerSchema>>;
export type MowerCraft = MowerView["crafts"][number];
