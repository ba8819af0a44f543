import { AGES, MAX_MEMBERS } from "../limits.ts";
import { isRefused, refuse, type Refused } from "../refusal.ts";
import { parseCount } from "../typed/numbers.ts";
import { isSameName, parseText } from "../typed/text.ts";
import { pickBadge } from "./badges.ts";
import {
  peopleOf,
  sittingUnderWay,
  takeId,
  type Member,
  type Party,
  type Person,
} from "./party.ts";
import { dropClaimTo } from "./seat-claims.ts";
import { addPlayer, badgesOf, fillSeats } from "./seats.ts";
import { abandonSitting } from "./sittings.ts";

const BOT_NAMES = ["Bleep", "Sprocket", "Gizmo", "Widget", "Tinker", "Cog", "Dynamo"];

/** Someone at the door, with their name and age as they typed them. */
export interface Arrival {
  name: string;
  age: string;
  playsNext: boolean;
  tokenHash: string;
}

/** Someone who gets no seat is still let in, to the audience. A name in use is not. */
export function admit(party: Party, arrival: Arrival): Person | Refused {
  const name = parseText(arrival.name, "name");
  if (isRefused(name)) return name;
  const age = parseCount(arrival.age, "age", AGES);
  if (isRefused(age)) return age;
  if (hasMemberNamed(party, name)) return refuse({ code: "already-playing", field: "name" });
  if (party.isLocked) return refuse({ code: "party-locked" });
  if (party.members.length >= MAX_MEMBERS)
    return refuse({ code: "party-full", limit: MAX_MEMBERS });

  const { playsNext, tokenHash } = arrival;
  const person: Person = {
    ...newcomer(party, name),
    isBot: false,
    age,
    playsNext,
    tokenHash,
    sitsOut: false,
    sharesSnacks: true,
    isMuted: false,
    picks: {},
  };
  party.members.push(person);
  party.line.push(person.id);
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

export function handOver(party: Party, person: Person): undefined {
  party.hostId = person.id;
  fillSeats(party);
}

export function leave(party: Party, { id }: Member): undefined {
  party.members = party.members.filter((member) => member.id !== id);
  party.line = party.line.filter((waiting) => waiting !== id);
  dropClaimTo(party, id);

  const [longestPresent] = peopleOf(party);
  if (party.hostId === id) party.hostId = longestPresent?.id;
  // Nobody would be left to unlock it.
  if (!longestPresent) party.isLocked = false;
  const sitting = sittingUnderWay(party);
  if (sitting && !longestPresent) abandonSitting(party, sitting.id);
  fillSeats(party);
}

function newcomer(party: Party, name: string): Omit<Member, "isBot"> {
  const worn = badgesOf(party.members);
  return { id: takeId(party), name, badge: pickBadge(worn, worn), isPlaying: false };
}

function hasMemberNamed(party: Party, name: string): boolean {
  return party.members.some((member) => isSameName(member.name, name));
}

function freeBotName(party: Party, generation = 1): string {
  const names = BOT_NAMES.map((name) => (generation === 1 ? name : `${name} ${generation}`));
  return names.find((name) => !hasMemberNamed(party, name)) ?? freeBotName(party, generation + 1);
}
