import { schema, t, type ToJSON } from "#kit/rules";
import { position } from "../../rules/schema.ts";

export type Phase = "countdown" | "mowing" | "measuring" | "verdict" | "over";
export type PrizeKind = "gnome" | "petrol";

/** Twelve mowers fit a phone's budget only with a byte for each part of a speed or a heading. */
const TOP_SPEED = 8;
const SPEED_STEP = TOP_SPEED / 127;
const byte = (most: number): ReturnType<typeof t.quantized> =>
  t.quantized({ min: -most, max: most, bits: 8 });

/** A speed as it arrives. */
export function coarse(speed: number): number {
  return Math.max(-127, Math.min(127, Math.round(speed / SPEED_STEP))) * SPEED_STEP;
}

const Craft = schema(
  {
    x: position(),
    y: position(),
    vx: byte(TOP_SPEED),
    vy: byte(TOP_SPEED),
    /** The way it faces, as a vector of length 1. */
    hx: byte(1),
    hy: byte(1),
    /** Ticks until it can be driven. */
    hold: t.uint8(),
    /** 1 with long grass ahead. It is told, so that a page can predict without knowing the lawn. */
    inLongGrass: t.uint8(),
  },
  "TurfCraft",
);

const Mower = schema(
  {
    /** The ticks until which it mows for its rivals, and has a giant blade. */
    turnedUntil: t.uint16(),
    giantUntil: t.uint16(),
    /** The square metres that it has won for its team, in the rounds that have had their verdict. */
    won: t.uint16(),
  },
  "TurfMower",
);

const Prize = schema({ kind: t.string<PrizeKind>(), x: position(), y: position() }, "TurfPrize");

const Verdict = schema(
  {
    shares: t.array("uint16"),
    /** The mowers that won the most lawn in the round, and how many square metres each did. */
    best: t.array("uint8"),
    most: t.uint16(),
  },
  "TurfVerdict",
);

export const TurfSchema = schema(
  {
    tick: t.uint16(),
    /** From 1. It is played in `options.yards[round - 1]`. */
    round: t.uint8(),
    phase: t.string<Phase>(),
    /** The tick at which the phase ends. */
    endTick: t.uint16(),
    /** By seat, as are the mowers. With an odd number of seats the robot comes last. */
    crafts: t.array(Craft),
    mowers: t.array(Mower),
    prizes: t.array(Prize),
    /** By team, in thousandths of the lawn. */
    shares: t.array("uint16"),
    verdicts: t.array(Verdict),
    /** All that has been mown in this round. See `swaths.ts`. */
    swaths: t.array("string"),
  },
  "TurfWar",
);

export type TurfView = ToJSON<InstanceType<typeof TurfSchema>>;
export type TurfCraft = TurfView["crafts"][number];
