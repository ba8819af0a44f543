/** The party's date, and who says that they are coming. An answer makes nobody a member. */
import { MAX_MEMBERS } from "../limits.ts";
import { isRefused, refuse, type Refused } from "../refusal.ts";
import { looksLike } from "../typed/look-alikes.ts";
import { parseText } from "../typed/text.ts";
import { leave } from "./members.ts";
import { peopleOf, takeId, type Party, type Person } from "./party.ts";
import { leaveOutOfBill } from "./settling.ts";
import { ledgerOf } from "./shares.ts";
import { removeSnack } from "./snacks.ts";

const DAY_MS = 24 * 60 * 60 * 1000;
/** A date keeps a party from being swept away, so it cannot be any time at all. */
const DAYS_AHEAD = 366;

/** Someone who answers the invitation, with their name as they typed it. */
export interface Replier {
  name: string;
  isComing: boolean;
  tokenHash: string;
  browserHash?: string;
}

/** 0 takes the date away. */
export function setDate(party: Party, startsAt: number, now: number): Refused | undefined {
  const days = (startsAt - now) / DAY_MS;
  if (startsAt !== 0 && (days < -1 || days > DAYS_AHEAD)) return refuse({ code: "date-too-far" });
  party.startsAt = startsAt || undefined;
  party.dateChanges = (party.dateChanges ?? 0) + 1;
  return undefined;
}

export function countComing(party: Party): number {
  return peopleOf(party).length + (party.replies ?? []).filter((it) => it.isComing).length;
}

/** Only the browser that gave an answer can change it. */
export function takeReply(party: Party, replier: Replier): { name: string } | Refused {
  const name = parseText(replier.name, "name");
  if (isRefused(name)) return name;
  const { isComing, browserHash: proof = replier.tokenHash } = replier;
  const member = party.members.find((it) => looksLike(it.name, name));
  if (member) {
    if (member.isBot || member.browserHash !== proof) return refuse(NAME_TAKEN);
    if (!isComing) callOff(party, member);
    return { name: member.name };
  }
  const { replies = [] } = party;
  const earlier = replies.find((it) => looksLike(it.name, name));
  if (earlier && earlier.proof !== proof) return refuse(NAME_TAKEN);
  if (!earlier && party.isLocked) return refuse({ code: "party-locked" });
  if (!earlier && replies.length >= MAX_MEMBERS)
    return refuse({ code: "party-full", limit: MAX_MEMBERS });
  if (earlier) earlier.isComing = isComing;
  else party.replies = [...replies, { id: takeId(party), name, isComing, proof }];
  return { name: earlier?.name ?? name };
}

const NAME_TAKEN = { code: "name-taken", field: "name" } as const;

/** A member who cannot come leaves, with no share unless they have been there after all. */
export function callOff(party: Party, person: Person): undefined {
  const { name, sharesSnacks, browserHash: proof = person.tokenHash } = person;
  const wouldShare = ledgerOf(party).covers.find((it) => it.memberId === person.id)?.wasSharing;
  const hasBegun = party.sittings.length > 0 || ledgerOf(party).closed !== undefined;
  if (!hasBegun) {
    leaveOutOfBill(party, person);
    const promised = party.snacks.filter((it) => it.provider.id === person.id && it.isUnpriced);
    for (const snack of promised) removeSnack(party, snack);
  }
  leave(party, person);
  // If they come after all, they share as they would have.
  const leaver = party.leavers.find(({ id }) => id === person.id);
  if (leaver && !hasBegun) leaver.sharesSnacks = wouldShare ?? sharesSnacks;
  const reply = { id: takeId(party), name, isComing: false, proof };
  party.replies = [...(party.replies ?? []), reply].slice(-MAX_MEMBERS);
}

export function removeReply(party: Party, replyId: number): Refused | undefined {
  if (!party.replies?.some(({ id }) => id === replyId)) return refuse({ code: "already-gone" });
  party.replies = party.replies.filter(({ id }) => id !== replyId);
  return undefined;
}
