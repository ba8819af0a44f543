import { GAME_IDS, type GameId } from "../games/catalog.ts";
import type { Result } from "../games/contract.ts";
import type { OptionValue } from "../games/options.ts";
import { itemAt } from "../lists.ts";
import type { MatchStatus, SeatRecord } from "../match/record.ts";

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
  /** Wants a seat. */
  playsNext: boolean;
}

interface Bot extends Guest {
  readonly isBot: true;
}

export type Member = Person | Bot;

interface Snack {
  readonly id: number;
  readonly description: string;
  readonly pennies: number;
  /** With the name, because a snack stays when its provider goes home. */
  readonly provider: { readonly id: number; readonly name: string };
}

export interface Player extends SeatRecord {
  readonly memberId: number;
}

/** One playing of one game. Its id is the id of the match. */
export interface Sitting {
  readonly id: string;
  readonly gameId: GameId;
  /** By seat. */
  readonly players: Player[];
  status: MatchStatus;
  result?: Result;
}

/** A whole evening, as plain data. The store keeps it as one JSON document. */
export interface Party {
  readonly id: string;
  code: string;
  readonly theme: string;
  /** Missing only while the party has no people. */
  hostId?: number;
  /** In joining order. */
  members: Member[];
  /** The ids of the people, from the one who has waited longest for a seat. */
  line: number[];
  gameId: GameId;
  /** Only what the host has chosen, by game. */
  readonly options: Partial<Record<GameId, Record<string, OptionValue>>>;
  /** 0 turns the turn timer off. */
  turnSeconds: number;
  snacks: Snack[];
  /** Oldest first. */
  readonly sittings: Sitting[];
  /** By name. Missing until the picked game has been played to its end. */
  winners?: string[];
  lastId: number;
}

export function makeParty(id: string, code: string, theme: string): Party {
  return {
    id,
    code,
    theme,
    members: [],
    line: [],
    gameId: itemAt(GAME_IDS, 0),
    options: {},
    turnSeconds: DEFAULT_TURN_SECONDS,
    snacks: [],
    sittings: [],
    lastId: 0,
  };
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

export function sittingUnderWay(party: Party): Sitting | undefined {
  const latest = party.sittings.at(-1);
  return latest?.status === "playing" ? latest : undefined;
}

/** A draft to change. It goes through JSON as the stored party does, so the two cannot differ. */
export function copyParty(party: Party): Party {
  return JSON.parse(JSON.stringify(party)) as Party;
}
