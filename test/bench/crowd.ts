/** A party full of people, cheap enough to leave the server its core. */
import { Client, Room } from "@colyseus/sdk";
import { makeSeed } from "../../shared/kit/random.ts";
import { range } from "../../shared/lists.ts";
import type { PartyView } from "../../shared/party/schema.ts";
import { until } from "../support/until.ts";
import { connect, enterMatch, joinParty, openParty, type AnyRoom } from "./clients.ts";

/** A server that is slow should get a bad figure, rather than none. */
export const PATIENCE_MS = 120_000;

const skip = () => undefined;

/** It is sent every state and patch, and decodes none. */
class UnreadingClient extends Client {
  protected override createRoom<State>(name: string): Room<unknown, State> {
    const serializer = {
      handshake: skip,
      setState: skip,
      getState: skip,
      patch: skip,
      teardown: skip,
    };
    return Object.assign(new Room<unknown, State>(name), { serializer });
  }
}

export function connectUnread(url: string, token: string): Promise<AnyRoom> {
  return connect(url, "connections", token, new UnreadingClient(url));
}

export type Crowd = Awaited<ReturnType<typeof gatherCrowd>>;

/** So many connected people, of whom only the host reads the state. `tokens` are the guests'. */
export async function gatherCrowd(url: string, people: number) {
  const { host, lobby } = await openParty(url);
  const tokens: string[] = [];
  const guests: AnyRoom[] = [];
  for (const number of range(people - 1)) {
    tokens.push(await joinParty(url, host.code, `Guest ${number}`));
  }
  for (const token of tokens) guests.push(await connectUnread(url, token));
  await untilOnline(lobby, people);
  return { code: host.code, lobby, hostToken: host.token, tokens, guests };
}

/** The live state, since a copy of 200 members for each look would be dear. */
export function partyOf(lobby: AnyRoom): PartyView {
  return lobby.state as unknown as PartyView;
}

export function untilOnline(lobby: AnyRoom, people: number): Promise<void> {
  const countOnline = () => partyOf(lobby).members.filter(({ isOnline }) => isOnline).length;
  return until(() => countOnline() === people, PATIENCE_MS);
}

/** As pages do it: everybody stays in the lobby, adds to the seed, and connects to the match. */
export async function startNextMatch(
  url: string,
  { lobby, guests }: Pick<Crowd, "lobby" | "guests">,
) {
  const before = partyOf(lobby).sitting?.id;
  await lobby.request("start", {});
  await until(() => ![undefined, before].includes(partyOf(lobby).sitting?.id));
  const matchId = partyOf(lobby).sitting!.id;
  const rooms = await Promise.all(
    [lobby, ...guests].map(async (it) => {
      const contributing = it.request("contribute", { matchId, randomness: makeSeed() });
      return (await Promise.all([enterMatch(url, it, matchId), contributing]))[0];
    }),
  );
  async function close(): Promise<void> {
    await lobby.request("end-match", { matchId });
    await Promise.all(rooms.map((room) => room.leave()));
  }
  return { rooms, close };
}
