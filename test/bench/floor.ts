/** The floors, which show what a move and a set-up cost with none of our server round them. */
import { Client } from "@colyseus/sdk";
import { range } from "../../shared/lists.ts";
import type { AnyRoom } from "./clients.ts";
import type { Figures } from "./figures.ts";
import { MeasuredServer } from "./servers.ts";

const FLOORS = { FloorRatio: "empty", GameFloorRatio: "real" };

/** Ours, boardgame.io, and then any floors. */
export function startContenders(hasFloors: boolean) {
  const floors = hasFloors ? Object.values(FLOORS) : [];
  return Promise.all([
    MeasuredServer.start("ours"),
    MeasuredServer.start("boardgame"),
    ...floors.map((FLOOR) => MeasuredServer.start("floor", undefined, { FLOOR })),
  ]);
}

/** From what each contender has cost, in their order. */
export function floorRatios(prefix: string, [, theirs = NaN, ...floors]: number[]): Figures {
  const names = Object.keys(FLOORS);
  return Object.fromEntries(floors.map((cost, at) => [`${prefix}${names[at]}`, cost / theirs]));
}

/** Everybody's connection to one lobby. */
export async function gatherOnFloor(url: string, people: number) {
  const lobby: AnyRoom = await new Client(url).create("lobby");
  const joining = range(people - 1).map(() => new Client(url).joinById(lobby.roomId));
  const guests: AnyRoom[] = await Promise.all(joining);
  for (const room of [lobby, ...guests]) room.reconnection.enabled = false;
  return { lobby, guests };
}
