import { schema, t, type ToJSON } from "#kit/rules";
import { CHASE_FIELDS } from "../../rules/schema.ts";

const Side = schema(
  {
    score: t.uint16(),
    isImmune: t.boolean(),
    /** Who last hit its seeker, and when. 0 is never, as in all ticks here. */
    struckBy: t.uint8(),
    struckTick: t.uint16(),
    caughtTick: t.uint16(),
  },
  "BeatersSide",
);

const Player = schema(
  {
    /** Where their latest bludger lands, and when. They have one in the air at most. */
    x: t.float32(),
    y: t.float32(),
    landTick: t.uint16(),
    /** When they can swing again. */
    readyTick: t.uint16(),
    /** Over the match. An own goal is a hit on their own seeker. */
    catches: t.uint16(),
    hits: t.uint16(),
    ownGoals: t.uint16(),
  },
  "BeatersPlayer",
);

const Card = schema({ level: t.uint8(), points: t.array("uint16") }, "BeatersCard");

export const BeatersSchema = schema(
  {
    ...CHASE_FIELDS,
    tallies: t.array(Side),
    /** The seat of each side's seeker. */
    steerers: t.array("uint8"),
    /** Those of the next level, if there is one. */
    upNext: t.array("uint8"),
    /** When the snitch was let go. While there is none, when the next will be. */
    releaseTick: t.uint16(),
    /** By seat. After the last seat come the house's beaters, on the side that their number gives. */
    players: t.array(Player),
    /** One for each level that is over, with its points by side. */
    cards: t.array(Card),
  },
  "Beaters",
);

export type BeatersView = ToJSON<InstanceType<typeof BeatersSchema>>;
export type Side = Omit<BeatersView["tallies"][number], "isImmune">;
export type Player = BeatersView["players"][number];
export type Card = BeatersView["cards"][number];
