/**
 * Of what a room throws as it is created, only the message is sure to get past Colyseus, so each
 * kind of fault is known by how its message begins.
 */
const OPENINGS = {
  failure: "The database failed",
  damage: "A match's record is damaged",
  stale: "A claim is stale",
};

/** The store cannot be used just now, as when its disk is full. */
export class StoreFailure extends Error {
  constructor(why: string, cause?: unknown) {
    super(`${OPENINGS.failure}: ${why}`, { cause });
  }
}

/** A write was turned down because the writer's picture of things is out of date. */
export class StaleClaim extends Error {
  constructor({ id, owner }: { id: string; owner: number }) {
    super(`${OPENINGS.stale}: owner ${owner} may no longer write ${id}`);
  }
}

/** A party has been deleted, with its matches. */
export class Deleted extends Error {}

/** The database is not one that this server may use. The message says why, and what to do. */
export class UnusableStore extends Error {}

export function isStoreFailure(error: unknown): boolean {
  return opensWith(error, OPENINGS.failure);
}

/** A match's record cannot be read, or its log does not replay. */
export function isDamage(error: unknown): boolean {
  return opensWith(error, OPENINGS.damage);
}

export function isStale(error: unknown): boolean {
  return opensWith(error, OPENINGS.stale);
}

/** Runs something that reads a record, and can only fail if that is damaged. */
export function unlessDamaged<Value>(id: string, read: () => Value): Value {
  try {
    return read();
  } catch (cause) {
    throw new Error(`${OPENINGS.damage}: ${id}: ${String(cause)}`, { cause });
  }
}

function opensWith(error: unknown, opening: string): boolean {
  return error instanceof Error && error.message.startsWith(opening);
}
