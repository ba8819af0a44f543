/** Colyseus passes on only the message of what a room throws as it opens, so a fault is known by that. */
const OPENING = "A game has a fault";

/** A game's code has thrown, or has given what the host cannot use. Its `cause` is the game's own error. */
export class GameFault extends Error {
  declare readonly cause: Error;

  constructor(thrown: unknown) {
    const cause = thrown instanceof Error ? thrown : new Error(`It threw ${inWords(thrown)}`);
    super(`${OPENING}: ${cause.message}`, { cause });
  }
}

export function isGameFault(error: unknown): boolean {
  return error instanceof Error && error.message.startsWith(OPENING);
}

export function asGameFault(thrown: unknown): GameFault {
  return thrown instanceof GameFault ? thrown : new GameFault(thrown);
}

/** For a game that has broken its contract without throwing. */
export function breach(what: string): GameFault {
  return new GameFault(new Error(what));
}

/** Runs host code that can only fail over what a game has given it. */
export function blamingGame<Value>(work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw asGameFault(error);
  }
}

/** For a lobby, which goes on without what a game fails to give. The guard has logged why. */
export function unlessFaulty<Value>(ask: () => Value): Value | undefined {
  try {
    return ask();
  } catch (error) {
    if (isGameFault(error)) return undefined;
    throw error;
  }
}

/** Any value, cut short. */
export function inWords(value: unknown): string {
  if (value instanceof Promise) return "a promise";
  try {
    const json = typeof value === "number" ? undefined : JSON.stringify(value);
    return (json ?? String(value)).slice(0, 200);
  } catch {
    return "something that JSON cannot hold";
  }
}
