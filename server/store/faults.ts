/** Colyseus passes on only the `code` and `message` of what a room throws as it is created. */
const CODES = { failure: 4200, damage: 4201 };

/** The store cannot be used just now, as when its disk is full. Nothing was written. */
export class StoreFailure extends Error {
  readonly code = CODES.failure;
}

/** A match's record cannot be read, or its log does not replay. */
class DamagedRecord extends Error {
  readonly code = CODES.damage;
}

/** A party has been deleted, with its matches. */
export class Deleted extends Error {}

/** The database is not one that this server may use. The message says why, and what to do. */
export class UnusableStore extends Error {}

export function isStoreFailure(error: unknown): boolean {
  return error instanceof Error && "code" in error && error.code === CODES.failure;
}

export function isDamage(error: unknown): boolean {
  return error instanceof Error && "code" in error && error.code === CODES.damage;
}

/** Runs something that reads a record, and can only fail if that is damaged. */
export function unlessDamaged<Value>(id: string, read: () => Value): Value {
  try {
    return read();
  } catch (cause) {
    // In the message, since a cause would not get past Colyseus.
    throw new DamagedRecord(`The record of match ${id} is damaged: ${String(cause)}`);
  }
}
