import { isGameFault } from "../../shared/match/game-fault.ts";

/**
 * Of what a room throws as it is created, only the message is sure to get past Colyseus, so each
 * kind of fault is known by how its message begins.
 */
const OPENINGS = {
  failure: "The database failed",
  storeDamage: "The database is damaged",
  matchDamage: "A match's record is damaged",
  partyDamage: "A party's record is damaged",
  // Nodes pass this to one another, also while they run different releases, so its words stay.
  stale: "A claim is stale",
};

/** The store cannot be used just now, as when its disk is full. */
export class StoreFailure extends Error {
  constructor(why: string, cause?: unknown) {
    super(`${OPENINGS.failure}: ${why}`, { cause });
  }
}

/** The database itself is damaged, and no wait will mend it. The message says how to restore it. */
export class DamagedStore extends Error {
  readonly why: string;

  constructor(why: string, remedy: string, cause?: unknown) {
    super(`${OPENINGS.storeDamage} (${why.replaceAll(/\s+/g, " ")}). ${remedy}`, { cause });
    this.why = why;
  }
}

/** A write was turned down because the writer's picture of things is out of date. */
export class StaleLease extends Error {
  constructor({ id, owner }: { id: string; owner: number }) {
    super(`${OPENINGS.stale}: owner ${owner} may no longer write ${id}`);
  }
}

/** A party has been deleted, with its matches. */
export class Deleted extends Error {}

/** The database is not one that this server may use. The message says why, and what to do. */
export class UnusableStore extends Error {}

/** The database did not do what it was asked, be it for now or because it is damaged. */
export function isStoreFailure(error: unknown): boolean {
  return opensWith(error, OPENINGS.failure) || isStoreDamage(error);
}

export function isStoreDamage(error: unknown): boolean {
  return opensWith(error, OPENINGS.storeDamage);
}

/** A match's record cannot be read, or its log does not replay. */
export function isMatchDamage(error: unknown): boolean {
  return opensWith(error, OPENINGS.matchDamage);
}

/** A party's document cannot be read. Its matches may well be whole. */
export function isPartyDamage(error: unknown): boolean {
  return opensWith(error, OPENINGS.partyDamage);
}

export function isStale(error: unknown): boolean {
  return opensWith(error, OPENINGS.stale);
}

/** For a promise's `catch`. It gives nothing for these faults, and throws any other on. */
export function ignoring(
  ...faults: ((error: unknown) => boolean)[]
): (error: unknown) => undefined {
  return (error) => {
    if (!faults.some((isFault) => isFault(error))) throw error;
  };
}

/** Runs something that reads a match's record, and can only fail if that is damaged or its game is faulty. */
export function blamingMatch<Value>(id: string, read: () => Value): Value {
  return blaming(`${OPENINGS.matchDamage}: ${id}`, read);
}

/** The same, for what is stored of a party. */
export function blamingParty<Value>(id: string, read: () => Value): Value {
  return blaming(`${OPENINGS.partyDamage}: ${id}`, read);
}

function blaming<Value>(culprit: string, read: () => Value): Value {
  try {
    return read();
  } catch (cause) {
    if (isGameFault(cause)) throw cause;
    throw new Error(`${culprit}: ${String(cause)}`, { cause });
  }
}

function opensWith(error: unknown, opening: string): boolean {
  return error instanceof Error && error.message.startsWith(opening);
}
