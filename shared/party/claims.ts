/** Getting a membership back from another browser, when the phone that held it has died. */
import { refuse, type Refused } from "../refusal.ts";
import { isSameName } from "../typed/text.ts";
import { noteFarewell } from "./farewells.ts";
import { peopleOf, takeId, type Party, type Person } from "./party.ts";

/** Someone asks to take over a membership with a new token. */
export interface Claim {
  readonly id: number;
  readonly memberId: number;
  readonly tokenHash: string;
}

/** The person of that name, if they are not connected. */
export function absentPersonNamed(
  party: Party,
  name: string,
  onlineIds: ReadonlySet<number>,
): Person | undefined {
  return peopleOf(party).find((it) => isSameName(it.name, name) && !onlineIds.has(it.id));
}

/** Replaces any earlier claim to the membership. The new id keeps an approval from going to the wrong one. */
export function claimMembership(party: Party, { id: memberId }: Person, tokenHash: string): void {
  if (party.seatClaims.some((claim) => claim.tokenHash === tokenHash)) return;
  dropClaimTo(party, memberId);
  party.seatClaims.push({ id: takeId(party), memberId, tokenHash });
}

export function answerClaim(party: Party, id: number, isApproved: boolean): Refused | undefined {
  const claim = party.seatClaims.find((each) => each.id === id);
  const person = peopleOf(party).find((each) => each.id === claim?.memberId);
  if (!claim || !person) return refuse({ code: "already-gone" });
  party.seatClaims = party.seatClaims.filter((other) => other !== claim);
  if (isApproved) {
    noteFarewell(party, person.tokenHash, "moved");
    person.tokenHash = claim.tokenHash;
  } else noteFarewell(party, claim.tokenHash, "declined");
  return undefined;
}

export function dropClaimTo(party: Party, memberId: number): void {
  const claim = party.seatClaims.find((each) => each.memberId === memberId);
  if (!claim) return;
  party.seatClaims = party.seatClaims.filter((other) => other !== claim);
  noteFarewell(party, claim.tokenHash, "lapsed");
}
