/** What is being played, and how it has gone, as parts of `PartySchema`. */
import { schema, t } from "@colyseus/schema";
import type { MatchStatus } from "../match/record.ts";

const PlayerSchema = schema({ memberId: t.number(), name: t.string(), badge: t.uint8() }, "Player");

const PredictionSchema = schema(
  { memberId: t.number(), name: t.string(), winnerId: t.number() },
  "Prediction",
);

export const SittingSchema = schema(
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

export const BoutSchema = schema(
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

export const PastSittingSchema = schema(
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

export const ScoreSchema = schema(
  {
    name: t.string(),
    badge: t.uint8(),
    points: t.number(),
    place: t.number(),
    hasLeft: t.boolean().optional(),
  },
  "Score",
);

export const ProphetSchema = schema(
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

export const EveningSchema = schema(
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
