import { schema, t, type ToJSON } from "@colyseus/schema";
import type { OptionRange } from "../kit/options.ts";
import type { MatchStatus } from "../match/record.ts";
import type { Currency } from "../typed/currencies.ts";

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

const BoardGameSchema = schema(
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
    /** Who may take it back. */
    keeperId: t.number(),
    provider: t.string(),
    /** Its price is to come. */
    isUnpriced: t.boolean().optional(),
  },
  "Snack",
);

const PaymentSchema = schema(
  {
    from: t.string(),
    to: t.string(),
    pennies: t.number(),
    hasPayeeLeft: t.boolean().optional(),
    hasPayerLeft: t.boolean().optional(),
  },
  "Payment",
);

const WishSchema = schema(
  { id: t.number(), description: t.string(), wisherId: t.number(), wisher: t.string() },
  "Wish",
);

const ReplySchema = schema({ id: t.number(), name: t.string(), isComing: t.boolean() }, "Reply");

const ShareSchema = schema(
  {
    memberId: t.number(),
    name: t.string(),
    payerId: t.number(),
    payer: t.string(),
    pennies: t.number(),
  },
  "Share",
);

const CoverSchema = schema({ memberId: t.number(), payerId: t.number() }, "Cover");

const PaidSchema = schema(
  {
    id: t.number(),
    fromId: t.number(),
    from: t.string(),
    toId: t.number(),
    to: t.string(),
    pennies: t.number(),
  },
  "Paid",
);

const BillSchema = schema(
  {
    isClosed: t.boolean(),
    /** Those that stand since someone left, or all of a closed bill. The other sharers split the rest. */
    fixedShares: t.array(ShareSchema),
    /** Whose share is on whom. */
    covers: t.array(CoverSchema),
    /** Ticked, and so no longer among the party's `payments`. */
    paid: t.array(PaidSchema),
  },
  "Bill",
);

const PlayerSchema = schema({ memberId: t.number(), name: t.string(), badge: t.uint8() }, "Player");

const PredictionSchema = schema(
  { memberId: t.number(), name: t.string(), winnerId: t.number() },
  "Prediction",
);

const SittingSchema = schema(
  {
    id: t.string(),
    gameId: t.string(),
    title: t.string(),
    status: t.string<MatchStatus>(),
    commitment: t.string(),
    isPaused: t.boolean(),
    players: t.array(PlayerSchema),
    /** How long a table-top game has been going, as of this patch. */
    seconds: t.number(),
    winnerIds: t.array("number"),
    /** The absent players for whom the host has let a bot sit in. */
    standInIds: t.array("number"),
    /** Who ended it early, and who started it by a reset. Otherwise empty. */
    endedBy: t.string(),
    resetBy: t.string(),
    /** Empty for the classic game. */
    mode: t.string(),
    /** In ms since 1970, or 0 if none can be made. While the sitting is paused, it does not run out. */
    predictUntil: t.float64(),
    predictions: t.array(PredictionSchema),
    /** The `key` of each exhibit that the host has hidden. */
    hiddenKeys: t.array("string"),
    /** A fault in its game has ended it. */
    isFaulty: t.boolean(),
  },
  "Sitting",
);

const BoutSchema = schema(
  {
    /** From 0. */
    round: t.uint8(),
    entrants: t.array(PlayerSchema),
    isDecided: t.boolean(),
    /** 0 unless somebody went through. */
    winnerId: t.number(),
  },
  "Bout",
);

const PastSittingSchema = schema(
  {
    id: t.string(),
    gameId: t.string(),
    title: t.string(),
    status: t.string<MatchStatus>(),
    winners: t.array("string"),
    /** Missing for the classic game. */
    mode: t.string().optional(),
  },
  "PastSitting",
);

const ScoreSchema = schema(
  {
    name: t.string(),
    badge: t.uint8(),
    points: t.number(),
    place: t.number(),
    hasLeft: t.boolean().optional(),
  },
  "Score",
);

const ProphetSchema = schema(
  {
    memberId: t.number(),
    name: t.string(),
    badge: t.uint8(),
    right: t.number(),
    made: t.number(),
    place: t.number(),
    hasLeft: t.boolean(),
  },
  "Prophet",
);

const OfferSchema = schema({ mode: t.string(), seatsEverybody: t.boolean() }, "Offer");

const PromptCountSchema = schema({ gameId: t.string(), count: t.uint16() }, "PromptCount");

const VoteSchema = schema({ memberId: t.number(), gameId: t.string() }, "GameVote");

const StandingSchema = schema(
  {
    memberId: t.number(),
    name: t.string(),
    badge: t.uint8(),
    points: t.number(),
    /** How many of those came from the latest game. */
    gained: t.number(),
    place: t.number(),
  },
  "Standing",
);

const EveningSchema = schema(
  {
    status: t.string<"off" | "on" | "paused" | "over">(),
    /** As of this patch, as are the vote's seconds. */
    minutesLeft: t.number(),
    /** How many of its games have been played to their end. */
    played: t.number(),
    /** Of the game under way, or else of the next. */
    isFinale: t.boolean(),
    /** The ids of the games to vote on, and the mode and the minutes of each. */
    choices: t.array("string"),
    modes: t.array("string"),
    minutes: t.array("number"),
    votes: t.array(VoteSchema),
    /** Until the vote closes. 0 before anybody has voted. */
    voteSeconds: t.number(),
    standings: t.array(StandingSchema),
  },
  "Evening",
);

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
