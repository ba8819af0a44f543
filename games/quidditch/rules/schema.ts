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

/** What the view of every mode has. */
export const CHASE_FIELDS = {
  tick: t.uint16(),
  /** Counts through `options.levels`. */
  levelIndex: t.uint8(),
  phase: t.string<Phase>(),
  /** The tick of this level's "Go", which in its countdown is still to come. */
  goTick: t.uint16(),
  /** By side, as are the tallies. In the classic game a side is a seat. */
  crafts: t.array(Seeker),
  tallies: t.array(Tally),
  /** Missing until "Go". After the catch that ends a level, it stays where it was caught. */
  snitch: t.ref(Ball).optional(),
  /** Drawn with the snitch, and 0 until then. It decides how that weaves, so it can be foreseen. */
  whim: t.int8(),
  /** The bludgers that hunt. The others are wherever the level and the tick put them. */
  hunters: t.array(Ball),
};

export const QuidditchSchema = schema(
  {
    ...CHASE_FIELDS,
    /** One for each level that is over. */
    cards: t.array(LevelCard),
  },
  "Quidditch",
);

export type QuidditchView = ToJSON<InstanceType<typeof QuidditchSchema>>;
export type SeekerView = QuidditchView["crafts"][number];
export type LevelCardView = QuidditchView["cards"][number];

/** As much of any mode's view as it takes to fly by, and to draw. */
export interface ChaseView extends Omit<QuidditchView, "tallies" | "cards"> {
  tallies: { isImmune: boolean }[];
  /** When the snitch was let go, in a mode where that is not always at "Go". */
  releaseTick?: number;
}
