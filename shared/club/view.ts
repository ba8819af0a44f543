/** What a club's members are told. Times are ISO 8601 in UTC, and people go by their ids. */
import type { Box } from "../kit/contract.ts";
import type { Recap } from "../party/recap.ts";
import type { Currency } from "../typed/currencies.ts";

export interface ClubPerson {
  id: number;
  name: string;
  badge: number;
  face: string;
  /** False for somebody who has been removed. Their past results stand. */
  isMember: boolean;
  /** How many they have come to. */
  nights: number;
}

export interface Totals {
  points: number;
  played: number;
  wins: number;
}

export interface TableRow extends Totals {
  personId: number;
  name: string;
  place: number;
  rating: number;
}

export interface NightSummary {
  id: string;
  startedAt: string;
  theme: string;
  games: number;
  people: number;
  championIds: number[];
}

export interface ClosedSeason {
  closedAt: string;
  /** Places 1 to 3. */
  podium: { personId: number; points: number; place: number }[];
}

/** Somebody's best at one kind of feat. `from` and `to` are its stretch of the replay. */
export interface Best {
  gameId: string;
  mode?: string;
  kind: string;
  course: string;
  personId: number;
  figure: number;
  playedAt: string;
  matchId: string;
  seat: number;
  from: number;
  to: number;
}

export interface ClubView {
  id: string;
  name: string;
  /** Where other devices reach the server. The asker may have come by `localhost`. */
  serverUrl: string;
  /** Who asks. */
  personId: number;
  organiserId: number;
  /** Whether the club lacks their age, which a party must have. */
  needsAge: boolean;
  people: ClubPerson[];
  /** Of this season, the best first. It has every member. */
  table: TableRow[];
  /** The latest first. */
  nights: NightSummary[];
  /** Oldest first, so this season's number is one more than their count. */
  seasons: ClosedSeason[];
  records: Best[];
  /** The party that is open, or planned. */
  tonight?: { partyId: string; theme: string; people: number; startsAt?: string };
  /** Who asks to be let in, by the name that they gave. Only the organiser is told. */
  claims: { id: string; name: string }[];
}

/** Through all seasons. */
export interface CareerView extends Totals {
  personId: number;
  rating: number;
  /** Wins in a row, up to now. */
  streak: number;
  /** After each night that they came to, oldest first. */
  course: { nightId: string; startedAt: string; points: number; rating: number }[];
  /** In how many games they finished ahead of each other person, and behind. The most met first. */
  rivals: { personId: number; ahead: number; behind: number }[];
}

export interface NightView {
  recap: Recap;
  /** Those whose winners the organiser can correct. */
  tableTops: {
    sittingId: string;
    title: string;
    seats: { seat: number; name: string; isWinner: boolean }[];
  }[];
}

export type KeptGame = Box & { title: string };

export interface ShelfView {
  tableTops: KeptGame[];
  /** By game: how many the club has, and the asker's own. */
  prompts: { gameId: string; count: number; own: string[] }[];
}

/** What is unpaid between two people from earlier parties, with one's debts set against the other's. */
export interface Debt {
  fromId: number;
  toId: number;
  pennies: number;
  currency: Currency;
}

/** A private link is the club's page with this after a `#`. */
export interface ClubPass {
  clubToken: string;
}
