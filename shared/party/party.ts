import type { Box, Catalog } from "../kit/contract.ts";
import type { OptionValue } from "../kit/options.ts";
import { itemAt } from "../lists.ts";
import type { SeatRecord } from "../match/record.ts";
import type { Farewell } from "../refusal.ts";
import type { Currency } from "../typed/currencies.ts";
import type { Claim } from "./claims.ts";
import type { Evening } from "./evening.ts";
import type { Bout } from "./knock-out.ts";
import type { Prophet } from "./predictions.ts";
import type { Score } from "./scoreboard.ts";
import type { BillLedger } from "./shares.ts";
import type { TableTop } from "./shelf.ts";
import type { Sitting } from "./sittings.ts";
import type { Snack } from "./snacks.ts";
import { isTableTop } from "./table-top-ids.ts";
import type { Wish } from "./wishes.ts";

const DEFAULT_TURN_SECONDS = 30;

interface Guest {
  readonly id: number;
  readonly name: string;
  badge: number;
  /** Has a seat at the picked game. The other members are the audience. */
  isPlaying: boolean;
}

export interface Person extends Guest {
  readonly isBot: false;
  readonly age: number;
  tokenHash: string;
  /** By which the party knows their browser again. A program has none. */
  browserHash?: string;
  /** Wants a seat. */
  playsNext: boolean;
  /** Swapped out by the host, for one game. */
  sitsOut: boolean;
  /** Swapped in by the host, who can see that they are there even if their phone is not. */
  isSwappedIn?: boolean;
  sharesSnacks: boolean;
  isMuted: boolean;
  /** What they chose for themselves, by game. */
  readonly picks: Record<string, string>;
  /** Someone of the same name who has left, until the host says whether this is them. */
  namesakeId?: number;
  /** Missing until they have chosen one. */
  face?: string;
  /** Who they were in the club, if it was the club that let them in. */
  clubPersonId?: number;
  /** Of what makes their token into one for the club. */
  clubKeyHash?: string;
  /** What takes the place of their token as soon as it connects. */
  nextDevice?: { tokenHash: string; clubKeyHash: string };
}

/** What is kept of someone who has left, in case they come back. */
export type Leaver = Pick<
  Person,
  "id" | "name" | "badge" | "face" | "browserHash" | "sharesSnacks" | "isMuted" | "picks"
>;

interface Bot extends Guest {
  readonly isBot: true;
}

export type Member = Person | Bot;

/** With the name, because what is theirs stays when they go home. */
export interface Named {
  readonly id: number;
  readonly name: string;
}

export interface Player extends SeatRecord {
  /** `OUTSIDER` for someone who competed but is not in the party. */
  memberId: number;
}

export const OUTSIDER = 0;

/** But for its catalog it is plain data, which the store keeps as one document. */
export interface Party {
  /** The games of the server that runs it. */
  readonly catalog: Catalog;
  readonly id: string;
  code: string;
  readonly theme: string;
  /** `since` is when the party was opened by the club, or became it, in ms since 1970. */
  club?: { id: string; name: string; since: number };
  /** Missing only while the party has no people. */
  hostId?: number;
  /** Who handed the role to someone who has not been online since, and so may take it back. */
  formerHostId?: number;
  /** In joining order. */
  members: Member[];
  /** The ids of the people, from the one who has waited longest for a seat. */
  line: number[];
  /** The people who are not connected. The room keeps it up to date, and never reads it back. */
  awayIds: number[];
  /** The latest, oldest first, as are the farewells. */
  leavers: Leaver[];
  /** Why each of these tokens stopped working. */
  farewells: { tokenHash: string; why: Farewell }[];
  /** Claims to memberships. Stored parties and the wire have this name for them. */
  seatClaims: Claim[];
  isLocked: boolean;
  /** Its running matches are shown on the home page. */
  isListed: boolean;
  /** Its watch links lead on to its next match, even if it is not listed. */
  isFollowable?: boolean;
  /** The hashes of the tokens of its shared screens, oldest first. */
  screens: string[];
  /** From those screens. */
  isCodeHidden: boolean;
  gameId: string;
  tableTops: TableTop[];
  /** By game, where the host has chosen one. */
  modes?: Partial<Record<string, string>>;
  /** What the host has changed on the boxes of the built-in games, and on the minutes of a mode. */
  readonly boxChanges: Partial<Record<string, Partial<Box>>>;
  /** Only what the host has chosen, by game and mode. */
  readonly options: Partial<Record<string, Record<string, OptionValue>>>;
  /** The rounds that have been drawn so far, for the picked game. */
  knockOut?: Bout[][];
  /** By game, those that were on when it was taken away. Each goes on when its game is picked again. */
  knockOutsAside?: Partial<Record<string, Bout[][]>>;
  /** The game that was picked when it was taken away, until the party picks or starts another. */
  missedGameId?: string;
  /** Kept once it is over, until another game starts. */
  evening?: Evening;
  /** The ids of the players by seat, as the teams were last shuffled or balanced. */
  lineUp?: number[];
  /** 0 turns the turn timer off. */
  turnSeconds: number;
  /** How many times as long as its rules say a phase lasts, if the host has given more time. */
  timeFactor?: number;
  /** Of the page on which a game with the option `language` was last picked. */
  language?: string;
  filtersWords?: boolean;
  isPresenterAloud?: boolean;
  snacks: Snack[];
  /** The latest that were taken back, each with the most snacks that there had been by then. */
  snacksTakenBack: { snack: Snack; room: number }[];
  wishes?: Wish[];
  ledger?: BillLedger;
  currency: Currency;
  /** Its date, in ms since 1970, and how often the host has set one. */
  startsAt?: number;
  dateChanges?: number;
  /** To the invitation, from those who are not members. `proof` is the hash of their browser. */
  replies?: { id: number; name: string; isComing: boolean; proof: string }[];
  /** Which request added which snack, game or bot. */
  receipts: { key: string; id: number | string }[];
  /** Running totals, in the order that people first played. */
  scores: Score[];
  /** Running totals too. */
  prophets?: Prophet[];
  /** Oldest first. Only the latest is stored here: the room moves the others to rows as it saves. */
  readonly sittings: Sitting[];
  /** How many have been moved. */
  earlierSittings: number;
  /** The ids of the people who have had a seat at each game and mode, by `idInMode`. */
  playedBy?: Partial<Record<string, number[]>>;
  /** By name. Missing until the picked game has been played to its end. */
  winners?: string[];
  lastId: number;
}

export function makeParty(catalog: Catalog, id: string, code: string, theme: string): Party {
  return {
    catalog,
    id,
    code,
    theme,
    members: [],
    line: [],
    awayIds: [],
    leavers: [],
    farewells: [],
    seatClaims: [],
    isLocked: false,
    isListed: false,
    screens: [],
    isCodeHidden: false,
    gameId: firstGameIn(catalog),
    tableTops: [],
    boxChanges: {},
    options: {},
    turnSeconds: DEFAULT_TURN_SECONDS,
    snacks: [],
    snacksTakenBack: [],
    currency: "GBP",
    receipts: [],
    scores: [],
    sittings: [],
    earlierSittings: 0,
    lastId: 0,
  };
}

/** What a new party has picked. */
export function firstGameIn(catalog: Catalog): string {
  return itemAt([...catalog.keys()], 0);
}

/** Ids are never reused, so a late request about something that has gone cannot hit another. */
export function takeId(party: Party): number {
  return ++party.lastId;
}

export function peopleOf(party: Party): Person[] {
  return party.members.filter((member) => !member.isBot);
}

export function playersOf(party: Party): Member[] {
  return party.members.filter((member) => member.isPlaying);
}

export function personHolding(party: Party, tokenHash: string | undefined): Person | undefined {
  return peopleOf(party).find((person) => person.tokenHash === tokenHash);
}

export function findMember(party: Party, memberId: number): Member | undefined {
  return party.members.find(({ id }) => id === memberId);
}

export function findPerson(party: Party, memberId: number): Person | undefined {
  return peopleOf(party).find(({ id }) => id === memberId);
}

export function isMember(party: Party, memberId: number): boolean {
  return findMember(party, memberId) !== undefined;
}

export function peopleHereOrGone(party: Party): (Person | Leaver)[] {
  return [...peopleOf(party), ...party.leavers];
}

/** Here or gone. */
export function mutedIdsOf(party: Party): number[] {
  return peopleHereOrGone(party).flatMap(({ id, isMuted }) => (isMuted ? id : []));
}

export function isAway(party: Party, { id, isSwappedIn }: Person): boolean {
  return !isSwappedIn && party.awayIds.includes(id);
}

/** Who looks after what a member brought: they do, and once they have left, the host. */
export function keeperOf(party: Party, memberId: number): number | undefined {
  return isMember(party, memberId) ? memberId : party.hostId;
}

export function sittingUnderWay(party: Party): Sitting | undefined {
  const latest = party.sittings.at(-1);
  return latest?.status === "playing" ? latest : undefined;
}

/** The sitting under way, unless it is of a table-top game, which has no match room or record. */
export function matchUnderWay(party: Party): Sitting | undefined {
  const sitting = sittingUnderWay(party);
  return sitting && !isTableTop(sitting.gameId) ? sitting : undefined;
}

/** The match to which the party's earlier watch links lead. */
export function matchToFollow(party: Party): Sitting | undefined {
  return party.isListed || party.isFollowable ? matchUnderWay(party) : undefined;
}

/** Whether it is the room's votes, and not the host, that pick and start the games. */
export function isRunByEvening({ evening }: Party): boolean {
  return evening?.isOver === false && evening.pausedAt === undefined;
}

/** The bout that is being played, or else is next. There is none once the final is over. */
export function nextBout({ knockOut }: Party): Bout | undefined {
  return knockOut?.at(-1)?.find((bout) => !bout.through);
}

export function documentOf(party: Party): string {
  return JSON.stringify({ ...party, catalog: undefined });
}

/** A draft to change. It goes through JSON as the stored party does, so the two cannot differ. */
export function copyParty(party: Party): Party {
  return { ...(JSON.parse(documentOf(party)) as Party), catalog: party.catalog };
}
