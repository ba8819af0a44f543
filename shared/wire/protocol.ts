/** The bodies of the HTTP API, and the codes with which a room closes a connection. */

/** What any request for a way into a party may carry. */
export interface Knock {
  /** A long random secret. The same request with the same one gets the same token. */
  requestId?: string;
  /** A secret by which the party knows this browser again. */
  browser?: string;
}

export interface JoinRequest extends Knock {
  name: string;
  age: string;
  /** Enter the audience, and do not ask for a seat. */
  watch?: boolean;
  /** Those that the browser has, by which a club's party knows a member of that name. */
  clubTokens?: string[];
  /** Those that it has known by that name. They count though the club has changed it since. */
  ownClubTokens?: string[];
  face?: string;
}

export interface CreateRequest extends JoinRequest {
  theme?: string;
}

export interface Membership {
  partyId: string;
  code: string;
  name: string;
  /** Whoever holds this is the member. */
  token: string;
}

/** A shared screen's way into a party. */
export type ScreenPass = Omit<Membership, "name">;

/** All that a stranger is told of a listed party's match. */
export interface ListedMatch {
  id: string;
  game: string;
  players: number;
  /** Missing for the classic game. */
  mode?: string;
}

/** What an invitation link tells someone who has not joined. */
export interface Invitation {
  partyId: string;
  code: string;
  theme: string;
  /** Of a party with a date: that, in ms since 1970, and how many are coming. */
  startsAt?: number;
  coming?: number;
}

export interface ConnectionRequest extends Pick<Knock, "browser"> {
  /** Without one, the connection to a match only watches. */
  token?: string;
  /** When this tab took the membership. Of two connections for one member, the later one stays. */
  heldSince?: number;
}

/** How far a link to this server works. */
export type Reach = "anywhere" | "network" | "device";

/** `moved` is up, at an address that is new. `missing`: the tunnel's program is not installed. */
export type TunnelStatus = "starting" | "up" | "moved" | "down" | "missing";

/** It comes with each admission. A server that has a tunnel also sends it as the message `address`. */
export interface PublicAddress {
  /** Ends in a slash. */
  url: string;
  reach: Reach;
  /** Only from a server that was asked to share itself. */
  tunnel?: TunnelStatus;
}

export interface Admission {
  /** For the SDK's `consumeSeatReservation`. */
  reservation: {
    name: string;
    sessionId: string;
    roomId: string;
    processId: string;
    /** In a cluster, the host and path of the node that has the room. */
    publicAddress?: string;
  };
  address: PublicAddress;
  /** Names the pages that this server hands out. A tab that has others is out of date. */
  build: string;
}

export const CLOSE_CODES = {
  /** A newer tab has the membership. */
  replaced: 4100,
  /** The token is no longer a member's. */
  notAMember: 4101,
  /** The room has stopped. Asking for a new connection revives it. */
  comeBack: 4102,
} as const;

/** A room pings each connection this often, and drops one that has not answered by the next time. */
export const HEARTBEAT_MS = 4500;
