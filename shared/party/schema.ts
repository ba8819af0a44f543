import { schema, t, type ToJSON } from "@colyseus/schema";
import type { Currency } from "../typed/currencies.ts";
import { BillSchema, PaymentSchema, SnackSchema, WishSchema } from "./bill-schema.ts";
import { BoardGameSchema, OfferSchema, OptionSchema, PromptCountSchema } from "./game-schema.ts";
import {
  BoutSchema,
  EveningSchema,
  PastSittingSchema,
  ProphetSchema,
  ScoreSchema,
  SittingSchema,
} from "./sitting-schema.ts";

const MemberSchema = schema(
  {
    id: t.number(),
    name: t.string(),
    badge: t.uint8(),
    isBot: t.boolean(),
    isPlaying: t.boolean(),
    isOnline: t.boolean(),
    isMuted: t.boolean(),
    sharesSnacks: t.boolean(),
    /** What a player has for the picked game, where each has something. Otherwise empty. */
    pick: t.string(),
    face: t.string(),
  },
  "Member",
);

const ClaimSchema = schema({ id: t.number(), memberId: t.number() }, "SeatClaim");

const ReplySchema = schema({ id: t.number(), name: t.string(), isComing: t.boolean() }, "Reply");

const ClubNewsSchema = schema(
  {
    sittingId: t.string(),
    kind: t.string<"record" | "streak" | "streak-ended" | "rivalry">(),
    who: t.string(),
    /** The record's figure, the streak's length, or how often `who` has beaten their rival. */
    figure: t.float64(),
    /** The rival, and how often they have beaten `who`. */
    other: t.string(),
    otherFigure: t.number(),
  },
  "ClubNews",
);

const LeaverSchema = schema({ name: t.string(), badge: t.uint8(), face: t.string() }, "Leaver");

const ChatLineSchema = schema(
  { number: t.number(), name: t.string(), badge: t.uint8(), text: t.string() },
  "ChatLine",
);

export const PartySchema = schema(
  {
    code: t.string(),
    theme: t.string(),
    hostId: t.number(),
    /** 0 unless someone acts for a host who is away. */
    actingHostId: t.number(),
    isLocked: t.boolean(),
    isListed: t.boolean(),
    isCodeHidden: t.boolean(),
    /** Whether a shared screen is connected, and whether one is playing sound. */
    hasScreen: t.boolean(),
    isScreenAudible: t.boolean(),
    members: t.array(MemberSchema),
    seatClaims: t.array(ClaimSchema),
    games: t.array(BoardGameSchema),
    gameId: t.string(),
    /** Of the picked game. */
    options: t.array(OptionSchema),
    turnSeconds: t.uint8(),
    offersKnockOut: t.boolean(),
    /** The bouts of a knock-out that have been drawn, in the order of play. */
    bracket: t.array(BoutSchema),
    snacks: t.array(SnackSchema),
    snackPennies: t.number(),
    recommendedSnacks: t.number(),
    roomForSnacks: t.number(),
    currency: t.string<Currency>(),
    payments: t.array(PaymentSchema),
    /** The game under way, or else the last one. */
    sitting: t.ref(SittingSchema).optional(),
    /** The latest 100 that are over, oldest first. */
    history: t.array(PastSittingSchema),
    scoreboard: t.array(ScoreSchema),
    /** Tells "nobody won" from "no winner yet". */
    isDecided: t.boolean(),
    winners: t.array("string"),
    /** A ring of the latest lines, and how many there have been in all. */
    chat: t.array(ChatLineSchema),
    chatCount: t.number(),
    /** 0 unless someone may take back the role of host. */
    formerHostId: t.number(),
    /** Newcomers with the name of someone who left. The host says whether they are the same. */
    namesakeIds: t.array("number"),
    /** How many times as long as usual a phase lasts. */
    timeFactor: t.float32(),
    /** The best first. */
    prophets: t.array(ProphetSchema),
    isFollowable: t.boolean(),
    /** A mode of the picked game that would seat more of those who want to play. */
    offer: t.ref(OfferSchema).optional(),
    /** In a game with teams, the ids of the players by seat. Otherwise empty. */
    lineUp: t.array("number"),
    /** For each game that has prompts, how many the party has of its own. */
    prompts: t.array(PromptCountSchema),
    filtersWords: t.boolean(),
    evening: t.ref(EveningSchema),
    /** Whether a TV reads the presenter's captions aloud. */
    isPresenterAloud: t.boolean(),
    /** In ms since 1970, or 0 if it has no date. */
    startsAt: t.float64(),
    /** To the invitation, from those who are not members. */
    replies: t.array(ReplySchema),
    wishes: t.array(WishSchema),
    bill: t.ref(BillSchema),
    /** Both are empty unless the party is a club's. */
    clubId: t.string(),
    clubName: t.string(),
    /** About the latest result, the best first. It comes a moment after that. */
    clubNews: t.array(ClubNewsSchema),
    /** The looks of those who have left, and whom the scores or the chat still name. */
    leavers: t.array(LeaverSchema),
  },
  "Party",
);

export type PartyView = ToJSON<InstanceType<typeof PartySchema>>;
export type MemberView = PartyView["members"][number];
export type BoardGameView = PartyView["games"][number];
export type OptionView = PartyView["options"][number];
export type SittingView = ToJSON<InstanceType<typeof SittingSchema>>;
export type EveningView = PartyView["evening"];
export type ClubNews = PartyView["clubNews"][number];
export type ChatLine = PartyView["chat"][number];
export type PastSitting = PartyView["history"][number];
