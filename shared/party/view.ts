import { canDoWithout } from "../kit/contract.ts";
import type { Options } from "../kit/options.ts";
import { itemAt } from "../lists.ts";
import { unlessFaulty } from "../match/game-fault.ts";
import { idInMode, modeOption, modesOf } from "../match/modes.ts";
import type { Refusal } from "../refusal.ts";
import { RING_SIZE, type Ring } from "../wire/ring.ts";
import { settleBill } from "./bill.ts";
import { viewBill } from "./bill-view.ts";
import { boardGamesOf, chosenMode, modeBox, offersBots, optionsOf } from "./board-games.ts";
import { pickedRules, promptRulesOf, rulesOf, type BoardGame } from "./board-games.ts";
import { viewEvening } from "./evening-view.ts";
import { faceOf, looksOfLeavers } from "./faces.ts";
import { offersKnockOut } from "./knock-out.ts";
import { offerMode } from "./mode-offer.ts";
import { keeperOf, peopleOf, sittingUnderWay, type Party } from "./party.ts";
import { picksOf } from "./picks.ts";
import { predictUntil, prophetsOf } from "./predictions.ts";
import type {
  BoardGameView,
  ChatLine,
  OptionView,
  PartyView,
  PastSitting,
  SittingView,
} from "./schema.ts";
import { scoreboardOf } from "./scoreboard.ts";
import { waitingPeople, whyNoSeat, willingPeople } from "./seats.ts";
import { winnersOf, type Sitting } from "./sittings.ts";
import { isTableTop } from "./table-top-ids.ts";
import { costOfSnacks } from "./shares.ts";
import { recommendedSnacks, roomForSnacks } from "./snacks.ts";
import { lineUpOf } from "./teams.ts";

/** What only one person is told. */
export interface PrivateView {
  memberId: number;
  age: number;
  playsNext: boolean;
  /** Why they are in the audience although they want to play. */
  whyWatching?: Refusal;
  /** From 1. It is private because those who are too young have none. */
  placeInLine?: number;
  clubToken?: string;
}

/** What the room knows of the present moment. */
export interface Moment {
  onlineIds: ReadonlySet<number>;
  actingHostId?: number;
  hasScreen?: boolean;
  isScreenAudible?: boolean;
  /** Until an evening's vote closes. */
  voteSeconds?: number;
  clubNews?: PartyView["clubNews"];
  now: number;
}

/** What every member may see: no age, and no token. */
export function viewParty(
  party: Party,
  chat: Ring<ChatLine>,
  moment: Moment,
  earlier: readonly PastSitting[] = [],
  promptCounts?: ReadonlyMap<string, number>,
): PartyView {
  const latest = party.sittings.at(-1);
  const over = party.sittings.filter(({ status }) => status !== "playing");
  const playerIds = lineUpOf(party).map(({ id }) => id);
  const seatedIds = sittingUnderWay(party)?.players.map(({ memberId }) => memberId) ?? playerIds;
  const picks = picksOf(party, playerIds);
  const scoreboard = scoreboardOf(party);
  const prophets = prophetsOf(party);
  return {
    code: party.code,
    theme: party.theme,
    hostId: party.hostId ?? 0,
    actingHostId: moment.actingHostId ?? 0,
    isLocked: party.isLocked,
    isListed: party.isListed,
    isCodeHidden: party.isCodeHidden,
    hasScreen: moment.hasScreen ?? false,
    isScreenAudible: moment.isScreenAudible ?? false,
    members: party.members.map((member) => {
      const { id, name, badge, isBot, isPlaying } = member;
      const { isMuted = false, sharesSnacks = false } = member.isBot ? {} : member;
      const isOnline = isBot || moment.onlineIds.has(id);
      const pick = picks[playerIds.indexOf(id)] ?? "";
      const face = faceOf(member);
      return { id, name, badge, isBot, isPlaying, isOnline, isMuted, sharesSnacks, pick, face };
    }),
    seatClaims: party.seatClaims.map(({ id, memberId }) => ({ id, memberId })),
    games: boardGamesOf(party).map((game) => viewGame(party, game)),
    gameId: party.gameId,
    options: viewOptions(party),
    turnSeconds: party.turnSeconds,
    offersKnockOut: offersKnockOut(party),
    bracket: (party.knockOut ?? []).flatMap((bouts, round) =>
      bouts.map(({ entrants, through }) => {
        return { round, entrants, isDecided: !!through, winnerId: through?.[0]?.memberId ?? 0 };
      }),
    ),
    snacks: party.snacks.map(({ id, description, pennies, provider, isUnpriced }) => {
      const keeperId = keeperOf(party, provider.id) ?? 0;
      return {
        id,
        description,
        pennies,
        keeperId,
        provider: provider.name,
        ...(isUnpriced && { isUnpriced }),
      };
    }),
    snackPennies: costOfSnacks(party),
    recommendedSnacks: recommendedSnacks(party),
    roomForSnacks: roomForSnacks(party),
    currency: party.currency,
    payments: settleBill(party),
    bill: viewBill(party),
    wishes: (party.wishes ?? []).map(({ id, description, wisher }) => {
      return { id, description, wisherId: wisher.id, wisher: wisher.name };
    }),
    startsAt: party.startsAt ?? 0,
    replies: (party.replies ?? []).map(({ id, name, isComing }) => ({ id, name, isComing })),
    sitting: latest && viewSitting(party, latest, moment.now),
    history: [...earlier, ...over.map(viewPastSitting)].slice(-RING_SIZE),
    scoreboard,
    isDecided: party.winners !== undefined,
    winners: party.winners ?? [],
    chat: chat.slots,
    chatCount: chat.count,
    formerHostId: party.formerHostId ?? 0,
    namesakeIds: peopleOf(party).flatMap(({ id, namesakeId }) => (namesakeId ? id : [])),
    timeFactor: party.timeFactor ?? 1,
    prophets,
    isFollowable: party.isFollowable ?? false,
    offer: offerMode(party),
    lineUp: pickedRules(party)?.hasTeams ? seatedIds : [],
    prompts: [...party.catalog.keys()]
      .filter((gameId) => promptRulesOf(party, gameId))
      .map((gameId) => ({ gameId, count: promptCounts?.get(gameId) ?? 0 })),
    filtersWords: party.filtersWords ?? false,
    isPresenterAloud: party.isPresenterAloud ?? false,
    clubId: party.club?.id ?? "",
    clubName: party.club?.name ?? "",
    clubNews: moment.clubNews ?? [],
    leavers: looksOfLeavers(party, [...scoreboard, ...prophets, ...chat.slots]),
    evening: viewEvening(party, moment.now, moment.voteSeconds),
  };
}

/** By the hash of each person's token. */
export function viewPrivately(party: Party): Map<string, PrivateView> {
  const line = waitingPeople(party);
  return new Map(
    peopleOf(party).map((person) => {
      const { id: memberId, age, playsNext, isPlaying } = person;
      const obstacle = playsNext && !isPlaying ? whyNoSeat(party, person) : undefined;
      const placeInLine = line.indexOf(person) + 1;
      const view: PrivateView = {
        memberId,
        age,
        playsNext,
        ...(obstacle && { whyWatching: obstacle.refusal }),
        ...(placeInLine > 0 && { placeInLine }),
      };
      return [person.tokenHash, view];
    }),
  );
}

export function viewPastSitting(sitting: Sitting): PastSitting {
  const { id, gameId, title = "", status, mode } = sitting;
  return { id, gameId, title, status, winners: winnersOf(sitting), ...(mode && { mode }) };
}

function viewSitting(party: Party, sitting: Sitting, now: number): SittingView {
  const { id, gameId, title = "", status, commitment, players, startedAt, pausedAt } = sitting;
  const hasClock = status === "playing" && isTableTop(gameId);
  return {
    id,
    gameId,
    title,
    status,
    commitment,
    isPaused: pausedAt !== undefined,
    players: players.map(({ memberId, name, badge }) => ({ memberId, name, badge })),
    seconds: hasClock ? Math.max(0, Math.floor(((pausedAt ?? now) - startedAt) / 1000)) : 0,
    winnerIds: sitting.result?.winners.map((seat) => itemAt(players, seat).memberId) ?? [],
    standInIds: sitting.standInIds ?? [],
    endedBy: sitting.endedBy ?? "",
    resetBy: sitting.resetBy ?? "",
    mode: sitting.mode ?? "",
    predictUntil: predictUntil(party, sitting),
    hiddenKeys: sitting.hiddenKeys ?? [],
    isFaulty: sitting.isFaulty ?? false,
    predictions: (sitting.predictions ?? []).map(({ memberId, name, seat }) => {
      return { memberId, name, winnerId: itemAt(players, seat).memberId };
    }),
  };
}

function viewGame(party: Party, box: BoardGame): BoardGameView {
  const { id, title = "", ownerId = 0, minAge, minutes, minPlayers, maxPlayers, rating } = box;
  const game = rulesOf(party, id);
  const hasPhases = game?.kind === "turn" && game.phase !== undefined;
  const modes = modesOf(party.catalog.get(id));
  const [willing, oldEnough] = [willingPeople(party).length, willingPeople(party, minAge).length];
  const leavesOut = (seats: number): number => willing - Math.min(seats, oldEnough);
  return {
    id,
    minAge,
    minutes,
    minPlayers,
    maxPlayers,
    rating,
    title,
    ownerId,
    hasTurnTimer: game?.kind === "turn" && canDoWithout(game) && !hasPhases,
    hasBots: offersBots(party, id),
    modes: modes.map((mode) => {
      const inMode = modeBox(party, id, mode);
      return { id: mode, ...inMode, leavesOut: leavesOut(inMode.maxPlayers) };
    }),
    mode: chosenMode(party, id),
    hasPhases,
    hasTeams: game?.hasTeams ?? false,
    hasWorks: game?.kind === "turn" && game.works !== undefined,
    leavesOut: leavesOut(maxPlayers),
  };
}

function viewOptions(party: Party): OptionView[] {
  const { catalog, gameId } = party;
  const mode = chosenMode(party, gameId);
  // If the game fails over the host's choices, the host must still be able to change them.
  const options = unlessFaulty(() => optionsOf(party)) ?? {
    ...unlessFaulty(() => pickedRules(party)?.resolveOptions({})),
    ...party.options[idInMode(gameId, mode)],
  };
  const values: Options = { ...options, mode };
  const ranges = { ...pickedRules(party)?.optionRanges, ...modeOption(catalog.get(gameId)) };
  return Object.entries(ranges).map(([key, range]) => ({
    key,
    kind: range.kind,
    value: String(values[key]),
    choices: range.kind === "choice" ? [...range.choices] : [],
  }));
}
