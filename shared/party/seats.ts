import { isRefused, refuse, type Refused } from "../refusal.ts";
import { pickBadge, standsOut } from "./badges.ts";
import { pickedGame } from "./board-games.ts";
import {
  peopleOf,
  playersOf,
  sittingUnderWay,
  type Member,
  type Party,
  type Person,
} from "./party.ts";

/** What stands between a member and a seat, in the order that the party checks. */
export function whyNoSeat(party: Party, member: Member): Refused | undefined {
  const game = pickedGame(party);
  if (!member.isBot && member.age < game.minAge) return refuse({ code: "too-young" });
  if (member.isPlaying) return refuse({ code: "already-playing", field: "name" });
  if (playersOf(party).length >= game.maxPlayers) return refuse({ code: "table-full" });
  if (sittingUnderWay(party)) return refuse({ code: "game-under-way" });
  return undefined;
}

export function addPlayer(party: Party, member: Member): Refused | undefined {
  const obstacle = whyNoSeat(party, member);
  if (obstacle) return obstacle;

  // Only a crowded party shares colours, and then it is the newcomer to the table who changes.
  const atTable = badgesOf(playersOf(party));
  if (!standsOut(member.badge, atTable)) member.badge = pickBadge(atTable, badgesOf(party.members));
  member.isPlaying = true;
  return undefined;
}

/** Gives the seats out afresh: to those who have waited longest, then to bots. */
export function dealSeats(party: Party): void {
  for (const member of party.members) member.isPlaying = false;
  const bots = party.members.filter((member) => member.isBot);
  fillSeats(party);
  const displaced = bots.filter((bot) => isRefused(addPlayer(party, bot)));
  party.members = party.members.filter((member) => !displaced.some(({ id }) => id === member.id));
}

/** Offers the free seats to the people in line. */
export function fillSeats(party: Party): void {
  for (const person of waitingPeople(party)) addPlayer(party, person);
}

export function setPlaysNext(party: Party, person: Person, playsNext: boolean): undefined {
  if (playsNext && !person.playsNext) sendToBack(party, [person.id]);
  person.playsNext = playsNext;
  if (!playsNext && !sittingUnderWay(party)) person.isPlaying = false;
  fillSeats(party);
}

export function sendToBack(party: Party, memberIds: readonly number[]): void {
  party.line = [
    ...party.line.filter((id) => !memberIds.includes(id)),
    ...party.line.filter((id) => memberIds.includes(id)),
  ];
}

/** The people in the audience who want a seat, from the one who has waited longest. */
function waitingPeople(party: Party): Person[] {
  return peopleOf(party)
    .filter((person) => person.playsNext && !person.isPlaying)
    .toSorted((one, other) => party.line.indexOf(one.id) - party.line.indexOf(other.id));
}

export function badgesOf(members: readonly Member[]): number[] {
  return members.map((member) => member.badge);
}
