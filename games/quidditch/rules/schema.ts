import { schema, t, type ToJSON } from "#kit/rules";

/** `card` is the pause after a level, while its figures are shown. */
export type Phase = "countdown" | "flying" | "card" | "over";

const Seeker = schema(
  {
    x: t.float32(),
    y: t.float32(),
    vx: t.float32(),
    vy: t.float32(),
    /** Ticks until the boost is ready again. It pushes for the first `tuning.boostTicks` of them. */
    boost: t.uint8(),
    /** Ticks until the seeker can steer: after a hit, and through a countdown. */
    stun: t.uint8(),
  },
  "Seeker",
);

const Tally = schema(
  {
    /** On this level. */
    moves: t.uint16(),
    movePoints: t.uint8(),
    /** The 150s, and the move points banked, over the match. */
    catchPoints: t.uint16(),
    banked: t.uint16(),
    isImmune: t.boolean(),
  },
  "Tally",
);

/** Two bytes a field, to a thousandth of a broom-length. */
const coarse = (): ReturnType<typeof t.quantized> => t.quantized({ min: -32, max: 32 });

const Ball = schema({ x: coarse(), y: coarse(), vx: coarse(), vy: coarse() }, "Ball");

const LevelCard = schema(
  {
    level: t.uint8(),
    /** -1 if nobody caught it. */
    catcher: t.int8(),
    ticks: t.uint16(),
    /** By seat. */
    moves: t.array("uint16"),
    points: t.array("uint16"),
  },
  "LevelCard",
);

export const QuidditchSchema = schema(
  {
    tick: t.uint16(),
    /** Counts through `options.levels`. */
    levelIndex: t.uint8(),
    phase: t.string<Phase>(),
    /** The tick of this level's "Go", which in its countdown is still to come. */
    goTick: t.uint16(),
    /** By seat, as are the tallies. */
    crafts: t.array(Seeker),
    tallies: t.array(Tally),
    /** Missing until "Go". After a catch it stays where it was caught. */
    snitch: t.ref(Ball).optional(),
    /** Drawn at "Go", and 0 until then. It decides how the snitch weaves, so that can be foreseen. */
    whim: t.int8(),
    /** The bludgers that hunt. The others are wherever the level and the tick put them. */
    hunters: t.array(Ball),
    /** One for each level that is over. */
    cards: t.array(LevelCard),
  },
  "Quidditch",
);

export type QuidditchView = ToJSON<InstanceType<typeof QuidditchSchema>>;
export type SeekerView = QuidditchView["crafts"][number];
export type LevelCardView = QuidditchView["cards"][number];
