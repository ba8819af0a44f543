import { canDoWithout, type Result } from "../kit/contract.ts";
import { parseOption } from "../kit/options.ts";
import { itemAt } from "../lists.ts";
import { CLASSIC, modeOption } from "../match/modes.ts";
import type { MatchStatus } from "../match/record.ts";
import { isRefused, refuse, type Refused } from "../refusal.ts";
import { isSameName } from "../typed/text.ts";
import {
  chosenMode,
  expectedMinutes,
  findGame,
  isKeptByHost,
  pickedGame,
  rulesAt,
} from "./board-games.ts";
import { decideBout, reopenBout } from "./knock-out.ts";
import {
  findMember,
  firstGameIn,
  isAway,
  isRunByEvening,
  nextBout,
  OUTSIDER,
  peopleOf,
  playersOf,
  sittingUnderWay,
} from "./party.ts";
import type { Member, Party, Player } from "./party.ts";
import { countPredictions, type Prediction } from "./predictions.ts";
import type { PastSitting } from "./schema.ts";
import { addScores, scoreEvening, scoresFor, takeBackScores, type Score } from "./scoreboard.ts";
import { dealSeats, sendToBack, waitingPeople } from "./seats.ts";
import { isTableTop } from "./table-top-ids.ts";
import { lineUpOf } from "./teams.ts";

/** One playing of one game. For a built-in game, its id is the id of the match. */
export interface Sitting {
  readonly id: string;
  readonly gameId: string;
  /** Missing for the classic game. */
  readonly mode?: string;
  /** Of a table-top game, which its owner may take home. */
  readonly title?: string;
  /** The hash of the match's secret. Empty for a table-top game. */
  readonly commitment: string;
  /** In ms since 1970, and moved on by the length of each pause. */
  startedAt: number;
  /** How long it was expected to take. */
  readonly minutes?: number;
  /** It opens with its game's demonstration. */
  hasDemo?: true;
  /** Set while the host has it paused. */
  pausedAt?: number;
  /** By seat, and then latecomers who wait for one. Once there is a result, those that it ranks. */
  players: Player[];
  status: MatchStatus;
  result?: Result;
  /** What it added to the scoreboard, so that a correction can take that back. */
  scores?: Score[];
  /** Part of a knock-out, which scores only as a whole. */
  readonly isBout?: true;
  /** The absent players for whom the host has let a bot sit in. */
  standInIds?: number[];
  /** Who ended it early, and who started it by a reset. */
  endedBy?: string;
  resetBy?: string;
  /** A fault in its game has ended it. */
  isFaulty?: true;
  /** In the order that they were made. */
  predictions?: Prediction[];
  /** Of the words and drawings that the host has hidden. */
  hiddenKeys?: string[];
  /** In a game of an evening, how many times its points count: 2 in the finale. */
  eveningWeight?: 1 | 2;
}

/** What the server supplies for a new sitting, since the rules have no clock and make no ids. */
export interface Opening {
  newMatchId: string;
  commitment?: string;
  /** In ms since 1970. */
  now: number;
}

/** Without a mode, in the one that it had last. Another mode is as much another game as any. */
export function pickGame(party: Party, gameId: string, typedMode?: string): Refused | undefined {
  if (!findGame(party, gameId)) return refuse({ code: "no-such-game" });
  const lastMode = chosenMode(party, gameId);
  const mode = typedMode === undefined ? lastMode : parseMode(party, gameId, typedMode);
  if (isRefused(mode)) return mode;
  if (sittingUnderWay(party)) return refuse({ code: "game-under-way" });
  if (gameId !== party.gameId || mode !== lastMode) {
    Object.assign(party, { winners: undefined, knockOut: undefined });
  }
  if (mode !== lastMode) party.modes = { ...party.modes, [gameId]: mode };
  Object.assign(party, { gameId, missedGameId: undefined });
  takeUpKnockOut(party);
  return dealSeats(party);
}

function takeUpKnockOut(party: Party): void {
  const { [party.gameId]: knockOut, ...others } = party.knockOutsAside ?? {};
  if (knockOut && !nextBout(party) && !isRunByEvening(party))
    Object.assign(party, { knockOut, knockOutsAside: others });
}

/** Of the picked game. */
export function pickMode(party: Party, typed: string): Refused | undefined {
  const { gameId } = party;
  const isChosen = parseMode(party, gameId, typed) === chosenMode(party, gameId);
  return isChosen ? undefined : pickGame(party, gameId, typed);
}

function parseMode({ catalog }: Party, gameId: string, typed: string): string | Refused {
  const mode = parseOption(modeOption(catalog.get(gameId)), "mode", typed);
  return isRefused(mode) ? mode : String(mode);
}

/** For a party that was stored by a server with other games: one may have gone, or have come back. */
export function followCatalog(party: Party): void {
  const { gameId, knockOut, missedGameId } = party;
  if (sittingUnderWay(party)) return;
  if (!findGame(party, gameId)) {
    if (nextBout(party)) party.knockOutsAside = { ...party.knockOutsAside, [gameId]: knockOut };
    pickGame(party, firstGameIn(party.catalog));
    party.missedGameId = gameId;
  } else if (missedGameId && !nextBout(party) && !isRunByEvening(party)) {
    pickGame(party, missedGameId);
  }
}

export function startSitting(
  party: Party,
  opening: Opening,
  eveningWeight?: Sitting["eveningWeight"],
): Refused | undefined {
  if (sittingUnderWay(party)) return refuse({ code: "game-under-way" });
  dealSeats(party);
  return open(party, opening, lineUpOf(party), { eveningWeight });
}

/** Starts over. Those who had the table keep it, unless they have gone. */
export function resetSitting(
  party: Party,
  id: string,
  opening: Opening,
  resetBy: string,
): Refused | undefined {
  const sitting = sittingUnderWay(party);
  if (sitting?.id !== id) return refuse({ code: "match-over" });
  if (!findGame(party, party.gameId)) return refuse({ code: "no-such-game" });
  const players = isKeptByHost(party) ? playersOf(party) : playersAfterReset(party, sitting);
  for (const member of party.members) member.isPlaying = players.includes(member);
  sitting.status = "abandoned";
  return open(party, opening, players, { resetBy, eveningWeight: sitting.eveningWeight });
}

function playersAfterReset(party: Party, { players }: Sitting): Member[] {
  const waiting = nextBout(party) ? [] : waitingPeople(party);
  const reserves = waiting.filter((person) => !person.sitsOut && !isAway(party, person));
  return players.flatMap(({ memberId }) => {
    const member = findMember(party, memberId);
    const isThere = member && (member.isBot || !isAway(party, member));
    return (isThere ? member : (reserves.shift() ?? member)) ?? [];
  });
}

/** With no turn timer, a match would wait for someone who has gone for ever. */
export function letBotSitIn(party: Party, id: string, memberId: number): Refused | undefined {
  const sitting = sittingUnderWay(party);
  if (sitting?.id !== id) return refuse({ code: "match-over" });
  const game = rulesAt(party, sitting);
  if (!game || !canDoWithout(game)) return refuse({ code: "no-bots" });
  const isSeated = sitting.players.some((player) => player.memberId === memberId);
  if (!isSeated || !party.awayIds.includes(memberId)) return refuse({ code: "not-away" });
  sitting.standInIds = [...new Set(sitting.standInIds).add(memberId)];
  return undefined;
}

export function pauseSitting(
  party: Party,
  id: string,
  on: boolean,
  now: number,
): Refused | undefined {
  const sitting = sittingUnderWay(party);
  if (sitting?.id !== id) return refuse({ code: "match-over" });
  sitting.startedAt += now - (sitting.pausedAt ?? now);
  sitting.pausedAt = on ? now : undefined;
  return undefined;
}

export function abandonSitting(party: Party, id: string, endedBy?: string): Refused | undefined {
  const sitting = sittingUnderWay(party);
  if (sitting?.id !== id) return refuse({ code: "match-over" });
  Object.assign(sitting, { status: "abandoned", endedBy });
  return clearTable(party, sitting);
}

export function abandonOverFault(party: Party, sitting: Sitting): void {
  const { evening } = party;
  sitting.isFaulty = true;
  if (evening) evening.faulty = [...new Set(evening.faulty).add(sitting.gameId)];
  abandonSitting(party, sitting.id);
}

export function finishSitting(party: Party, sitting: Sitting, result: Result): undefined {
  sitting.status = "finished";
  if (result.entrants)
    sitting.players = result.entrants.map((name, at) => entrant(party, name, at));
  else dropUnseated(sitting, result.places.length);
  party.winners = enterResult(party, sitting, result);
  clearTable(party, sitting);
}

/** A latecomer for whom no new round came has not played. */
function dropUnseated(sitting: Sitting, seats: number): void {
  sitting.players = sitting.players.slice(0, seats);
  sitting.predictions &&= sitting.predictions.filter(({ seat }) => seat < seats);
}

/** Ends a table-top game. With no members named, nobody won. */
export function nameWinners(
  party: Party,
  id: string,
  memberIds: readonly number[],
  history: readonly PastSitting[] = [],
): Refused | undefined {
  const { status, winners = [] } = history.find((past) => past.id === id) ?? {};
  if (status === "finished") return refuse({ code: "already-decided", winners });
  const sitting = party.sittings.find((each) => each.id === id);
  if (sitting?.result) return refuse({ code: "already-decided", winners: winnersOf(sitting) });
  if (sitting?.status !== "playing") return refuse({ code: "match-over" });
  if (!isTableTop(sitting.gameId)) return refuse({ code: "game-under-way" });
  const result = resultNaming(sitting, memberIds);
  return isRefused(result) ? result : finishSitting(party, sitting, result);
}

/** Until the next game starts, a table-top game's winners can be named again. */
export function correctWinners(
  party: Party,
  id: string,
  memberIds: readonly number[],
): Refused | undefined {
  const sitting = party.sittings.at(-1);
  if (sitting?.id !== id || !sitting.result || !isTableTop(sitting.gameId)) {
    return refuse({ code: "not-the-latest" });
  }
  const result = resultNaming(sitting, memberIds);
  if (isRefused(result)) return result;
  takeBackScores(party, sitting.scores);
  countPredictions(party, sitting, -1);
  reopenBout(party, sitting);
  const winners = enterResult(party, sitting, result);
  party.winners &&= winners;
  return sitting.isBout && dealSeats(party);
}

function resultNaming({ players }: Sitting, memberIds: readonly number[]): Result | Refused {
  const seated = players.map(({ memberId }) => memberId);
  if (!memberIds.every((named) => seated.includes(named))) return refuse({ code: "did-not-play" });
  const winners = seated.flatMap((memberId, seat) => (memberIds.includes(memberId) ? [seat] : []));
  // Nobody is named second or third, so the rest have no place.
  return { places: seated.map((_, seat) => (winners.includes(seat) ? 1 : 0)), winners };
}

/** Gives the names of the winners. */
function enterResult(party: Party, sitting: Sitting, result: Result): string[] {
  sitting.result = result;
  sitting.scores = scoresFor(sitting.players, sitting.isBout ? { ...result, winners: [] } : result);
  for (const score of sitting.scores) score.points *= sitting.eveningWeight ?? 1;
  addScores(party, sitting.scores);
  scoreEvening(party, sitting);
  countPredictions(party, sitting);
  decideBout(party, sitting);
  return winnersOf(sitting);
}

export function winnersOf({ result, players }: Sitting): string[] {
  return result?.winners.map((seat) => itemAt(players, seat).name) ?? [];
}

/** A name that somebody in the party has is theirs. */
function entrant(party: Party, name: string, badge: number): Player {
  const person = peopleOf(party).find((it) => isSameName(it.name, name));
  if (!person) return { memberId: OUTSIDER, name, badge, isBot: false };
  return { memberId: person.id, name: person.name, badge: person.badge, isBot: false };
}

function open(
  party: Party,
  opening: Opening,
  members: readonly Member[],
  origin: Pick<Sitting, "resetBy" | "eveningWeight">,
): Refused | undefined {
  const { newMatchId: id, now } = opening;
  const { id: gameId, title, minPlayers } = pickedGame(party);
  const bout = nextBout(party);
  const missing = (bout ? 2 : minPlayers) - members.length;
  if (missing > 0 && !isKeptByHost(party)) return refuse({ code: "too-few-players", missing });
  const players = members.map(({ id: memberId, name, isBot, badge }) => {
    return { memberId, name, isBot, badge };
  });
  if (bout) bout.sittingId = id;
  const commitment = (party.catalog.has(gameId) && opening.commitment) || "";
  const mode = chosenMode(party, gameId);
  party.sittings.push({
    id,
    gameId,
    ...(mode !== CLASSIC && { mode }),
    title,
    commitment,
    players,
    status: "playing",
    startedAt: now,
    minutes: expectedMinutes(party),
    isBout: bout && true,
    ...origin,
  });
  if (party.evening?.isOver) party.evening = undefined;
  Object.assign(party, { winners: undefined, missedGameId: undefined });
  return undefined;
}

/** The seats are dealt at once, so that the lobby shows who will really play next. */
function clearTable(party: Party, sitting: Sitting): undefined {
  sitting.pausedAt = undefined;
  sendToBack(
    party,
    sitting.players.map((player) => player.memberId),
  );
  for (const person of peopleOf(party)) {
    Object.assign(person, { sitsOut: false, isSwappedIn: undefined });
  }
  followCatalog(party);
  dealSeats(party);
}
