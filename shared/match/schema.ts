import { schema, t, type ToJSON } from "@colyseus/schema";
import type { AnyGame, SchemaClass } from "../kit/contract.ts";
import type { MatchStatus } from "./record.ts";

/** `here` and `offline` are people. A `stand-in` is a bot in a person's seat. */
export type Presence = "here" | "offline" | "stand-in" | "bot";

const SeatSchema = schema(
  {
    memberId: t.number(),
    name: t.string(),
    badge: t.uint8(),
    presence: t.string<Presence>(),
    isDue: t.boolean(),
    /** The number that the seat's next action must carry. */
    decision: t.number(),
    /** Until the turn timer plays or a bot takes over, as of this patch. 0 when no timer runs. */
    secondsLeft: t.number(),
    /** In ms, as the player's own browser reports it in a live game. */
    ping: t.uint16(),
    /** 0 until the match has a result. */
    place: t.uint8(),
    hasWon: t.boolean(),
    /** Whether the steering assist is on, as the player's own browser reports it. */
    hasAssist: t.boolean(),
    /** Without its drawing, which only the party may see. Empty for one who is not of the party. */
    face: t.string(),
  },
  "Seat",
);

const MATCH_FIELDS = {
  game: t.string(),
  status: t.string<MatchStatus>(),
  /** The match to follow after a reset, or empty. */
  next: t.string(),
  isPaused: t.boolean(),
  /** Why, unless it is for want of players. */
  pausedBy: t.string<"" | "host" | "store" | "demo">(),
  /** The seconds of a countdown that ends a pause, or 0. */
  resumeIn: t.uint8(),
  watchers: t.number(),
  seats: t.array(SeatSchema),
  /** A ring of the latest events, and how many there have been in all. */
  events: t.array("string"),
  eventCount: t.number(),
};

const ClockSchema = schema(
  {
    /** The phase's key. */
    phase: t.number(),
    seconds: t.number(),
    /** As of this patch, with any reveal that comes first. 0 during a pause. */
    secondsLeft: t.number(),
  },
  "Clock",
);

const BallotSchema = schema({ key: t.number(), choices: t.number(), votes: t.number() }, "Ballot");

/** Something that a person has written or drawn, or a prompt. One that is hidden has only its key. */
const ExhibitSchema = schema(
  { key: t.string(), isHidden: t.boolean(), words: t.string(), drawing: t.string() },
  "Exhibit",
);

const DemoSchema = schema(
  {
    /** As of this patch. */
    secondsLeft: t.number(),
    /** The seats whose people are connected, and those of them that want to skip it. */
    present: t.array("uint8"),
    ready: t.array("uint8"),
  },
  "Demo",
);

/** These follow the `view`, so that no field's number depends on them. */
const LATER_FIELDS = {
  /** Empty for the classic game. */
  mode: t.string(),
  /** In a game with secrets, the length of the log. A secret names the step that it goes with. */
  step: t.number(),
  /** Of a phase that is played, and not only watched. */
  clock: t.ref(ClockSchema).optional(),
  ballot: t.ref(BallotSchema).optional(),
  /** The view names them by index. There are none once the match is over. */
  exhibits: t.array(ExhibitSchema),
  /** While the match opens with a demonstration on the TV. */
  demo: t.ref(DemoSchema).optional(),
};

const PlainMatchSchema = schema(
  { ...MATCH_FIELDS, view: t.string(), ...LATER_FIELDS },
  "PlainMatch",
);
const schemasByView = new Map<SchemaClass, SchemaClass>();

export type SeatView = ToJSON<InstanceType<typeof SeatSchema>>;
export type ExhibitView = ToJSON<InstanceType<typeof ExhibitSchema>>;
export type MatchView<View = object> = Omit<
  ToJSON<InstanceType<typeof PlainMatchSchema>>,
  "view"
> & { view: View };

/** The body of a `secret` message. It holds from this step of the match until the next message's. */
export interface SecretMessage {
  step: number;
  secret?: unknown;
}

/** The state of a match room: what all games have, around one game's own `view`. */
export function matchSchemaFor({ ViewSchema }: Pick<AnyGame, "ViewSchema">): SchemaClass {
  if (!ViewSchema) return PlainMatchSchema;
  // The library remembers every class for good, and a subclass is sent in its siblings' handshakes.
  const Match =
    schemasByView.get(ViewSchema) ??
    schema(
      { ...MATCH_FIELDS, view: t.ref(ViewSchema), ...LATER_FIELDS },
      `${ViewSchema.name}Match`,
    );
  schemasByView.set(ViewSchema, Match);
  return Match;
}

/** A game's view as that state holds it. */
export function packView(
  { ViewSchema }: Pick<AnyGame, "ViewSchema">,
  view: object,
): object | string {
  return ViewSchema ? view : JSON.stringify(view);
}
