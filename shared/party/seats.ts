import { isRefused, refuse, type Refused } from "../refusal.ts";
import { pickBadge, standsOut } from "./badges.ts";
import { isKeptByHost, offersBots, pickedGame, rulesAt } from "./board-games.ts";
import { advanceKnockOut, drawKnockOut, withdraw, type Bout } from "./knock-out.ts";
import {
  isAway,
  nextBout,
  peopleOf,
  playersOf,
  sittingUnderWay,
  type Member,
  type Party,
  type Person,
} from "./party.ts";
import type { Sitting } from "./sittings.ts";

/** What stands between a member and a seat, in the order that the party checks. */
export function whyNoSeat(party: Party, member: Member): Refused | undefined {
  const game = pickedGame(party);
  if (isKeptByHost(party)) return refuse({ code: member.isBot ? "no-bots" : "host-keeps-score" });
  if (member.isBot && !offersBots(party, game.id)) return refuse({ code: "no-bots" });
  if (!member.isBot && member.age < game.minAge) return refuse({ code: "too-young" });
  if (member.isPlaying) return refuse({ code: "already-playing", field: "name" });
  const bout = nextBout(party);
  if (bout) return isIn(bout, member) ? undefined : refuse({ code: "knock-out-on" });
  if (!member.isBot && member.sitsOut) return refuse({ code: "sitting-out" });
  if (playersOf(party).length >= game.maxPlayers) return refuse({ code: "table-full" });
  const sitting = sittingUnderWay(party);
  return !sitting || mayComeLate(party, sitting, member)
    ? undefined
    : refuse({ code: "game-under-way" });
}

/** Somebody who may be a leaver come back waits for the host's word, as they may have a seat already. */
function mayComeLate(party: Party, sitting: Sitting, member: Member): boolean {
  const game = rulesAt(party, sitting);
  if (game?.kind !== "turn" || !game.latecomers || sitting.isBout) return false;
  const isNew = !member.isBot && member.namesakeId === undefined;
  return isNew && sitting.players.length < game.box.maxPlayers;
}

export function addPlayer(party: Party, member: Member): Refused | undefined {
  const obstacle = whyNoSeat(party, member);
  if (obstacle) return obstacle;

  // Only a crowded party shares colours. A person keeps theirs, but a bot does not mind changing.
  const atTable = badgesOf(playersOf(party));
  if (member.isBot && !standsOut(member.badge, atTable)) {
    member.badge = pickBadge(atTable, badgesOf([...party.members, ...party.leavers]));
  }
  member.isPlaying = true;
  const { id: memberId, name, isBot, badge } = member;
  const { players } = sittingUnderWay(party) ?? {};
  if (players?.every((it) => it.memberId !== memberId))
    players.push({ memberId, name, isBot, badge });
  return undefined;
}

/** Gives the seats out afresh: to those who have waited longest, then to bots. */
export function dealSeats(party: Party): undefined {
  for (const member of party.members) member.isPlaying = false;
  const bots = party.members.filter((member) => member.isBot);
  fillSeats(party);
  const displaced = bots.filter((bot) => isRefused(addPlayer(party, bot)));
  party.members = party.members.filter((member) => !displaced.some(({ id }) => id === member.id));
}

/** Offers the free seats to the people in line. */
export function fillSeats(party: Party): undefined {
  if (isKeptByHost(party)) {
    for (const member of party.members) member.isPlaying = member.id === party.hostId;
  }
  advanceKnockOut(party);
  const bout = nextBout(party);
  if (bout) for (const member of party.members) member.isPlaying &&= isIn(bout, member);
  for (const person of waitingPeople(party)) addPlayer(party, person);
}

/** As people come and go between games, their seats follow. The bots keep theirs. */
export function reseatPeople(party: Party): void {
  if (sittingUnderWay(party) || nextBout(party) || isKeptByHost(party)) return;
  const seated = peopleOf(party).filter(({ isPlaying }) => isPlaying);
  for (const person of seated) person.isPlaying = false;
  const next = waitingPeople(party).filter(({ sitsOut }) => !sitsOut);
  for (const person of next.slice(0, seated.length)) person.isPlaying = true;
}

export function setPlaysNext(party: Party, person: Person, playsNext: boolean): undefined {
  if (playsNext && !person.playsNext) sendToBack(party, [person.id]);
  person.playsNext = playsNext;
  if (!playsNext && !sittingUnderWay(party)) person.isPlaying = false;
  fillSeats(party);
}

/** Moves someone to the front of the line. A bot makes room, or else whoever was seated last. */
export function swapIn(party: Party, person: Person): Refused | undefined {
  if (sittingUnderWay(party)) return refuse({ code: "game-under-way" });
  Object.assign(person, { playsNext: true, sitsOut: false, isSwappedIn: true });
  party.line = [person.id, ...party.line.filter((id) => id !== person.id)];
  dealSeats(party);
  return person.isPlaying ? undefined : whyNoSeat(party, person);
}

/** They miss one game, and keep their place in line for the one after. A knock-out they leave. */
export function swapOut(party: Party, person: Person): Refused | undefined {
  if (sittingUnderWay(party)) return refuse({ code: "game-under-way" });
  if (nextBout(party) && !withdraw(party, person)) return refuse({ code: "knock-out-on" });
  Object.assign(person, { isPlaying: false, sitsOut: true, isSwappedIn: undefined });
  fillSeats(party);
  return undefined;
}

export function startKnockOut(party: Party): Refused | undefined {
  return drawKnockOut(party) ?? dealSeats(party);
}

export function endKnockOut(party: Party): Refused | undefined {
  if (sittingUnderWay(party)) return refuse({ code: "game-under-way" });
  party.knockOut = undefined;
  return dealSeats(party);
}

function isIn({ entrants }: Bout, { id }: Member): boolean {
  return entrants.some(({ memberId }) => memberId === id);
}

export function sendToBack(party: Party, memberIds: readonly number[]): void {
  party.line = [
    ...party.line.filter((id) => !memberIds.includes(id)),
    ...party.line.filter((id) => memberIds.includes(id)),
  ];
}

/** Who would play the next game, if it had the seats. */
export function willingPeople(party: Party, minAge = 0): Person[] {
  return peopleOf(party).filter((it) => it.playsNext && !it.sitsOut && it.age >= minAge);
}

/** Who wants a seat and is old enough: the present, then the absent, the longest waiting first. */
export function waitingPeople(party: Party): Person[] {
  if (isKeptByHost(party)) return [];
  const { minAge } = pickedGame(party);
  const people = new Map(peopleOf(party).map((person) => [person.id, person]));
  const waiting = party.line
    .flatMap((id) => people.get(id) ?? [])
    .filter((person) => person.playsNext && !person.isPlaying && person.age >= minAge);
  const present = waiting.filter((person) => !isAway(party, person));
  return [...new Set([...present, ...waiting])];
}

export function badgesOf(members: readonly Pick<Member, "badge">[]): number[] {
  return members.map((member) => member.badge);
}
