/** The games on offer, as parts of `PartySchema`. */
import { schema, t } from "@colyseus/schema";
import type { OptionRange } from "../kit/options.ts";

const ModeSchema = schema(
  {
    id: t.string(),
    minutes: t.uint16(),
    minPlayers: t.uint8(),
    maxPlayers: t.uint8(),
    leavesOut: t.uint8(),
  },
  "Mode",
);

export const BoardGameSchema = schema(
  {
    id: t.string(),
    /** Empty for a built-in game, here and in a sitting. */
    title: t.string(),
    ownerId: t.number(),
    minAge: t.uint8(),
    minutes: t.uint16(),
    minPlayers: t.uint8(),
    maxPlayers: t.uint8(),
    rating: t.float64(),
    hasTurnTimer: t.boolean(),
    hasBots: t.boolean(),
    /** `classic` first, or none. The game's other fields are as they are in the chosen `mode`. */
    modes: t.array(ModeSchema),
    mode: t.string(),
    hasPhases: t.boolean(),
    hasTeams: t.boolean(),
    /** Whether people write or draw in it. */
    hasWorks: t.boolean(),
    /** How many of those who want to play would have to watch, for want of a seat or of years. */
    leavesOut: t.uint8(),
  },
  "BoardGame",
);

export const OptionSchema = schema(
  {
    key: t.string(),
    kind: t.string<OptionRange["kind"]>(),
    value: t.string(),
    choices: t.array("string"),
  },
  "Option",
);

export const OfferSchema = schema({ mode: t.string(), seatsEverybody: t.boolean() }, "Offer");

export const PromptCountSchema = schema({ gameId: t.string(), count: t.uint16() }, "PromptCount");
