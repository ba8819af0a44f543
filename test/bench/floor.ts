/** Clients of the storing room, which shows what a move and a set-up cost before any game is played. */
import { Client } from "@colyseus/sdk";
import { makeSeed } from "../../shared/kit/random.ts";
import { range } from "../../shared/lists.ts";
import { enterMatch, type AnyRoom } from "./clients.ts";

/** Everybody's connection to one lobby. The first is the host's. */
export async function gatherOnFloor(url: string, people: number): Promise<AnyRoom[]> {
  const host: AnyRoom = await new Client(url).create("lobby");
  const guests = range(people - 1).map(() => new Client(url).joinById(host.roomId));
  const lobby = [host, ...(await Promise.all(guests))];
  for (const room of lobby) room.reconnection.enabled = false;
  return lobby;
}

/** By the messages that a page sends. */
export async function startOnFloor(url: string, lobby: AnyRoom[]) {
  const [host] = lobby;
  await host!.request("start", {});
  const { matchId } = host!.state as unknown as { matchId: string };
  const rooms = await Promise.all(
    lobby.map(async (it) => {
      const contributing = it.request("contribute", { matchId, randomness: makeSeed() });
      return (await Promise.all([enterMatch(url, it, matchId), contributing]))[0];
    }),
  );
  return { rooms, close: () => Promise.all(rooms.map((room) => room.leave())) };
}
