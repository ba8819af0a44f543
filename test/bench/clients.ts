/** The least that a program needs to play: the HTTP API and the SDK. */
import type { Socket } from "node:net";
import type { Schema } from "@colyseus/schema";
import { Client, type Room } from "@colyseus/sdk";
import { makeSeed } from "../../shared/kit/random.ts";
import type { PartyView } from "../../shared/party/schema.ts";
import type { Admission, Membership } from "../../shared/wire/protocol.ts";

export type AnyRoom = Room<unknown, Schema>;

async function post<Reply>(url: string, body: object): Promise<Reply> {
  const headers = { "content-type": "application/json" };
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url}: ${await response.text()}`);
  return (await response.json()) as Reply;
}

/** Resolves once the room's first state has come. */
export async function connect(
  url: string,
  route: string,
  token?: string,
  client = new Client(url),
): Promise<AnyRoom> {
  const { reservation } = await post<Admission>(`${url}api/${route}`, { token });
  return takeSeat(client, reservation);
}

/** As a page goes from its party's lobby to the match. */
export async function enterMatch(url: string, lobby: AnyRoom, matchId: string): Promise<AnyRoom> {
  const sent = { matchId, heldSince: Date.now() };
  const { reservation } = await lobby.request<object, Admission>("enter-match", sent);
  return takeSeat(new Client(url), reservation);
}

async function takeSeat(client: Client, reservation: Admission["reservation"]): Promise<AnyRoom> {
  const room: AnyRoom = await client.consumeSeatReservation(reservation);
  room.reconnection.enabled = false;
  room.onMessage("*", () => undefined);
  await new Promise((resolve) => room.onStateChange.once(resolve));
  return room;
}

export function socketOf(room: AnyRoom): Socket {
  return (room.connection.transport as unknown as { ws: { _socket: Socket } }).ws["_socket"];
}

/** Gives the newcomer's token. */
export async function joinParty(url: string, code: string, name: string): Promise<string> {
  return (await post<Membership>(`${url}api/parties/${code}/members`, { name, age: 30 })).token;
}

export async function openParty(url: string) {
  const host = await post<Membership>(`${url}api/parties`, { name: "Player 0", age: 30 });
  return { host, lobby: await connect(url, "connections", host.token) };
}

/** A new party in which these many people have started a game. The tokens are by seat. */
export async function startMatch(url: string, gameId: string, people: number, options = {}) {
  const { host, lobby } = await openParty(url);
  const tokens = [host.token];
  for (let seat = 1; seat < people; seat++) {
    tokens.push(await joinParty(url, host.code, `Player ${seat}`));
  }
  // A thousand tables take longer to set up than the shortest timer waits.
  await lobby.request("set-turn-timer", { seconds: 120 });
  await lobby.request("pick-game", { gameId });
  for (const [key, value] of Object.entries(options)) {
    await lobby.request("set-option", { key, value: String(value) });
  }
  await lobby.request("start", {});
  const matchId = (lobby.state.toJSON() as PartyView).sitting?.id ?? "";
  await lobby.request("contribute", { matchId, randomness: makeSeed() });
  return { lobby, tokens, matchId };
}

/** The same, with a connection to the match for each seat, and none left to the party. */
export async function openMatch(...plan: Parameters<typeof startMatch>) {
  const { lobby, tokens, matchId } = await startMatch(...plan);
  await lobby.leave();
  const rooms: AnyRoom[] = [];
  for (const token of tokens)
    rooms.push(await connect(plan[0], `matches/${matchId}/connections`, token));
  return { rooms, tokens, matchId };
}
