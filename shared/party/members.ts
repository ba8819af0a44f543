import { canDoWithout } from "../kit/contract.ts";
import { AGES, MAX_MEMBERS } from "../limits.ts";
import { isRefused, refuse, type Farewell, type Refused } from "../refusal.ts";
import { looksLike } from "../typed/look-alikes.ts";
import { parseCount } from "../typed/numbers.ts";
import { parseText } from "../typed/text.ts";
import { pickBadge } from "./badges.ts";
import { noteFarewell } from "./farewells.ts";
import { namesakeOf, noteLeaver, retakeSeat, takeLeaver, usersOf } from "./leavers.ts";
import {
  peopleOf,
  sittingUnderWay,
  takeId,
  type Member,
  type Party,
  type Person,
} from "./party.ts";
import { dropClaimTo } from "./claims.ts";
import { addPlayer, badgesOf, fillSeats } from "./seats.ts";
import { fixShares, sharesAtFirst, unfixShares } from "./settling.ts";
import { abandonSitting, type Sitting } from "./sittings.ts";
import { rulesAt } from "./board-games.ts";

const BOT_NAMES = ["Bleep", "Sprocket", "Gizmo", "Widget", "Tinker", "Cog", "Dynamo"];

/** Someone at the door, with their name and age as they typed them. */
export interface Arrival {
  name: string;
  age: string;
  playsNext: boolean;
  face?: string;
  tokenHash: string;
  browserHash?: string;
  /** Who they were before they left, where their club vouches for that. */
  leaverId?: number;
}

/** Someone who gets no seat is still let in, to the audience. A name in use is not. */
export function addPerson(party: Party, arrival: Arrival): Person | Refused {
  const name = parseText(arrival.name, "name");
  if (isRefused(name)) return name;
  const age = parseCount(arrival.age, "age", AGES);
  if (isRefused(age)) return age;
  if (hasMemberNamed(party, name)) return refuse({ code: "already-playing", field: "name" });
  if (party.isLocked) return refuse({ code: "party-locked" });
  if (party.members.length >= MAX_MEMBERS)
    return refuse({ code: "party-full", limit: MAX_MEMBERS });

  const { playsNext, face, tokenHash, browserHash } = arrival;
  const isMuted = usersOf(party, browserHash).some((user) => user.isMuted);
  const known = takeLeaver(party, { ...arrival, name, age }) ?? {
    ...newcomer(party, name),
    sharesSnacks: sharesAtFirst({ age, playsNext }),
    isMuted,
    picks: {},
    // One who comes back keeps the face that they left with, which the host may have reset.
    face,
    namesakeId: namesakeOf(party, name)?.id,
  };
  const person: Person = {
    ...known,
    name,
    isPlaying: false,
    isBot: false,
    age,
    playsNext,
    tokenHash,
    browserHash,
    sitsOut: false,
  };
  retakeSeat(party, person);
  party.members.push(person);
  party.line.push(person.id);
  party.replies &&= party.replies.filter((reply) => !looksLike(reply.name, name));
  unfixShares(party);
  party.hostId ??= person.id;
  fillSeats(party);
  return person;
}

export function addBot(party: Party): Refused | undefined {
  if (party.members.length >= MAX_MEMBERS)
    return refuse({ code: "party-full", limit: MAX_MEMBERS });
  const bot: Member = { ...newcomer(party, freeBotName(party)), isBot: true };
  const refused = addPlayer(party, bot);
  if (!refused) party.members.push(bot);
  return refused;
}

export function removeBot(party: Party, memberId: number): Refused | undefined {
  const bot = party.members.find((member) => member.isBot && member.id === memberId);
  if (!bot) return refuse({ code: "already-gone" });
  if (sittingUnderWay(party)) return refuse({ code: "game-under-way" });
  return leave(party, bot);
}

export function handOver(party: Party, { id }: Person): undefined {
  party.formerHostId = party.awayIds.includes(id) ? party.hostId : undefined;
  party.hostId = id;
  fillSeats(party);
}

export function takeBackHost(party: Party, person: Person): Refused | undefined {
  return person.id === party.formerHostId ? handOver(party, person) : refuse({ code: "host-only" });
}

export function leave(party: Party, member: Member, why: Farewell = "left"): undefined {
  const { id } = member;
  if (!member.isBot) {
    fixShares(party, member);
    noteLeaver(party, member);
    noteFarewell(party, member.tokenHash, why);
  }
  if (id === party.hostId || id === party.formerHostId) party.formerHostId = undefined;
  party.members = party.members.filter((other) => other.id !== id);
  party.line = party.line.filter((waiting) => waiting !== id);
  dropClaimTo(party, id);

  const [longestPresent] = peopleOf(party);
  if (party.hostId === id) party.hostId = longestPresent?.id;
  // Nobody would be left to unlock it.
  if (!longestPresent) party.isLocked = false;
  const sitting = sittingUnderWay(party);
  if (sitting && (!longestPresent || isNeededAt(party, sitting, id)))
    abandonSitting(party, sitting.id);
  fillSeats(party);
}

/** Whether the match would wait for this member for ever, having nobody to play for them. */
function isNeededAt(party: Party, sitting: Sitting, id: number): boolean {
  const game = rulesAt(party, sitting);
  if (!game || game.isKeptByHost || canDoWithout(game)) return false;
  return sitting.players.some(({ memberId }) => memberId === id);
}

function newcomer(party: Party, name: string): Omit<Member, "isBot"> {
  const [here, kept] = [badgesOf(party.members), badgesOf(party.leavers)];
  return { id: takeId(party), name, badge: pickBadge(here, [...here, ...kept]), isPlaying: false };
}

function hasMemberNamed(party: Party, name: string): boolean {
  return party.members.some((member) => looksLike(member.name, name));
}

function freeBotName(party: Party, generation = 1): string {
  const names = BOT_NAMES.map((name) => (generation === 1 ? name : `${name} ${generation}`));
  return names.find((name) => !hasMemberNamed(party, name)) ?? freeBotName(party, generation + 1);
}
