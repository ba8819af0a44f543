import type { Client } from "@colyseus/core";

/** Who a connection is. Someone who came by a watch link has no token. */
export interface Visitor {
  tokenHash?: string;
  browserHash?: string;
  /** A secret, for the party's room to hand back once the party has a club. */
  clubKey?: string;
  /** Where their page asked for the connection. */
  requestedUrl?: string;
  /** When their tab began to use the token. */
  heldSince: number;
}

export type Connection = Client<{ auth: Visitor }>;

export function visitorOf(client: Connection): Visitor {
  return client.auth ?? { heldSince: 0 };
}
