/** An evening that runs by itself: the room votes on each game, up to a finale that counts double. */
import type { Random } from "../kit/random.ts";
import { EVENING_MINUTES } from "../limits.ts";
import { refuse, type Refused } from "../refusal.ts";
import { chosenMode, expectedMinutes, followLanguage } from "./board-games.ts";
import { choicesOf, suitableGames, votesOf } from "./evening-choices.ts";
import { nextBout, peopleOf, sittingUnderWay } from "./party.ts";
import type { Party, Person } from "./party.ts";
import type { Score } from "./scoreboard.ts";
import { pickGame, startSitting, type Opening } from "./sittings.ts";
import { balanceTeams } from "./teams.ts";

const MINUTE_MS = 60_000;
/** A game and a half, with their votes. With less than this left, one more game is the nearest fit. */
const ROOM_FOR_TWO_MINUTES = 13;
/** However soon the games end, there are no more of them than this allows. */
const FEWEST_MINUTES_A_GAME = 5;

/** A run of games that the room votes on. */
export interface Evening {
  readonly minutes: number;
  /** Of the page on which it was started, for the games' prompts. */
  readonly language?: string;
  /** In ms since 1970, and moved on by the length of each pause. */
  endsAt: number;
  pausedAt?: number;
  /** The ids of the games, shuffled for each vote, with the last one's choices at the end. It settles which of equals are offered. */
  readonly order: string[];
  votes: { memberId: number; gameId: string }[];
  /** The ids of the games that were played to their end. */
  readonly played: string[];
  /** And of those that a fault has ended. */
  faulty?: string[];
  /** Running totals, and what the latest game added. */
  readonly scores: Score[];
  gains: Score[];
  isFinaleNext: boolean;
  isOver: boolean;
}

interface Occasion extends Opening {
  random: Random;
}

export function startEvening(
  party: Party,
  { minutes: typed, language }: { minutes: string | number; language?: string },
  { now, random }: Occasion,
): Refused | undefined {
  const minutes = EVENING_MINUTES.find((it) => it === Number(typed));
  if (!minutes) {
    return refuse({ code: "not-a-choice", field: "minutes", choices: EVENING_MINUTES.map(String) });
  }
  if (party.evening?.isOver === false) return refuse({ code: "evening-on" });
  if (sittingUnderWay(party)) return refuse({ code: "game-under-way" });
  if (nextBout(party)) return refuse({ code: "knock-out-on" });
  if (suitableGames(party).length === 0) return refuse({ code: "no-game-suits" });
  party.evening = {
    minutes,
    language,
    endsAt: now + minutes * MINUTE_MS,
    order: random.shuffle([...party.catalog.keys()]),
    votes: [],
    played: [],
    scores: [],
    gains: [],
    isFinaleNext: false,
    isOver: false,
  };
  return undefined;
}

/** It stops the evening's clock and its vote. A game under way goes on, and counts. */
export function pauseEvening(party: Party, on: boolean, now: number): Refused | undefined {
  const { evening } = party;
  if (evening?.isOver !== false) return refuse({ code: "no-evening" });
  if (!on && nextBout(party)) return refuse({ code: "knock-out-on" });
  evening.endsAt += now - (evening.pausedAt ?? now);
  evening.pausedAt = on ? now : undefined;
  return undefined;
}

/** Crowns whoever leads. An evening that has nothing to show, or has shown it, is put away. */
export function endEvening(party: Party): Refused | undefined {
  const { evening } = party;
  if (!evening) return refuse({ code: "no-evening" });
  if (evening.isOver || evening.played.length === 0) party.evening = undefined;
  else evening.isOver = true;
  const sitting = sittingUnderWay(party);
  if (sitting) sitting.eveningWeight = undefined;
  return undefined;
}

/** The latest vote counts, and the last of those who are there starts the game. */
export function voteForGame(
  party: Party,
  { id: memberId }: Person,
  gameId: string,
  occasion: Occasion,
): Refused | undefined {
  const choices = choicesOf(party).map((it) => it.gameId);
  if (!party.evening || choices.length === 0) return refuse({ code: "vote-closed" });
  if (!choices.includes(gameId)) return refuse({ code: "not-a-choice", field: "gameId", choices });
  const others = votesOf(party).filter((vote) => vote.memberId !== memberId);
  party.evening.votes = [...others, { memberId, gameId }];
  const doneIds = [...party.evening.votes.map((vote) => vote.memberId), ...party.awayIds];
  const isAllIn = peopleOf(party).every(({ id }) => doneIds.includes(id));
  return isAllIn ? closeVote(party, occasion) : undefined;
}

/** Starts the game with the most votes. Equals draw lots. */
export function closeVote(party: Party, occasion: Occasion): Refused | undefined {
  const { evening } = party;
  const { now, random } = occasion;
  const votes = votesOf(party);
  const votesFor = (gameId: string): number => votes.filter((it) => it.gameId === gameId).length;
  const choices = choicesOf(party);
  const [winner] = random
    .shuffle(choices)
    .toSorted((one, other) => votesFor(other.gameId) - votesFor(one.gameId));
  if (!evening || !winner || votes.length === 0) return refuse({ code: "vote-closed" });

  const { gameId, mode } = winner;
  const refused = pickGame(party, gameId, mode === chosenMode(party, gameId) ? undefined : mode);
  if (refused) return refused;
  followLanguage(party, evening.language);
  balanceTeams(party, evening.scores, random);
  const weight = evening.isFinaleNext ? 2 : 1;
  evening.isFinaleNext ||= isLastButOne(evening, now + expectedMinutes(party) * MINUTE_MS);
  evening.votes = [];
  const wasOffered = (id: string): boolean => choices.some((it) => it.gameId === id);
  random.shuffle(evening.order);
  evening.order.sort((one, other) => +wasOffered(one) - +wasOffered(other));
  return startSitting(party, occasion, weight);
}

/** Settled as a game starts, so that the room knows what it votes on next. */
function isLastButOne({ endsAt, minutes, played }: Evening, gameEndsAt: number): boolean {
  const isFull = (played.length + 2) * FEWEST_MINUTES_A_GAME >= minutes;
  return isFull || endsAt - gameEndsAt < ROOM_FOR_TWO_MINUTES * MINUTE_MS;
}
