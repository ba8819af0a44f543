export type TableTopId = `table-${number}`;

/** Any other id is of a game with rules and records, even if this server lacks it. */
export function isTableTop(gameId: string): gameId is TableTopId {
  return /^table-\d+$/.test(gameId);
}
