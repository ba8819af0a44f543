import { schema, t, type ToJSON } from "@colyseus/schema";
import type { GameId } from "../games/catalog.ts";
import type { OptionRange } from "../games/options.ts";
import type { MatchStatus } from "../match/record.ts";

const MemberSchema = schema(
  {
    id: t.number(),
    name: t.string(),
    badge: t.uint8(),
    isBot: t.boolean(),
    isPlaying: t.boolean(),
    isOnline: t.boolean(),
  },
  "Member",
);

const BoardGameSchema = schema(
  {
    id: t.string<GameId>(),
    owner: t.string(),
    minAge: t.uint8(),
    minutes: t.uint16(),
    minPlayers: t.uint8(),
    maxPlayers: t.uint8(),
    rating: t.float64(),
  },
  "BoardGame",
);

const OptionSchema = schema(
  {
    key: t.string(),
    kind: t.string<OptionRange["kind"]>(),
    value: t.string(),
    choices: t.array("string"),
  },
  "Option",
);

const SnackSchema = schema(
  {
    id: t.number(),
    description: t.string(),
    pennies: t.number(),
    providerId: t.number(),
    provider: t.string(),
  },
  "Snack",
);

const SittingSchema = schema(
  { id: t.string(), gameId: t.string<GameId>(), status: t.string<MatchStatus>() },
  "Sitting",
);

const ChatLineSchema = schema(
  { number: t.number(), name: t.string(), badge: t.uint8(), text: t.string() },
  "ChatLine",
);

export const PartySchema = schema(
  {
    code: t.string(),
    theme: t.string(),
    hostId: t.number(),
    members: t.array(MemberSchema),
    games: t.array(BoardGameSchema),
    gameId: t.string<GameId>(),
    /** Of the picked game. */
    options: t.array(OptionSchema),
    turnSeconds: t.uint8(),
    snacks: t.array(SnackSchema),
    snackPennies: t.number(),
    recommendedSnacks: t.number(),
    /** The game under way, or else the last one. */
    sitting: t.ref(SittingSchema).optional(),
    /** Tells "nobody won" from "no winner yet". */
    isDecided: t.boolean(),
    winners: t.array("string"),
    /** A ring of the latest lines, and how many there have been in all. */
    chat: t.array(ChatLineSchema),
    chatCount: t.number(),
  },
  "Party",
);

export type PartyView = ToJSON<InstanceType<typeof PartySchema>>;
export type MemberView = PartyView["members"][number];
export type BoardGameView = PartyView["games"][number];
export type OptionView = PartyView["options"][number];
export type ChatLine = PartyView["chat"][number];
