import type { Client } from "@colyseus/core";

/** Who a connection is. Someone who came by a watch link has no token. */
export interface Visitor {
  tokenHash?: string;
  browserHash?: string;
  /** When their tab took the seat. */
  heldSince: number;
}

export type Connection = Client<{ auth: Visitor }>;

export function visitorOf(client: Connection): Visitor {
  return client.auth ?? { heldSince: 0 };
}

/** A seat is in one tab at a time. These are the connections that must give way to a later one. */
export function outdatedTabs(
  connections: readonly Connection[],
  newcomer: Connection,
): Connection[] {
  const { tokenHash, heldSince } = visitorOf(newcomer);
  if (tokenHash === undefined) return [];
  return connections
    .filter((client) => client !== newcomer && visitorOf(client).tokenHash === tokenHash)
    .map((client) => (visitorOf(client).heldSince <= heldSince ? client : newcomer));
}
