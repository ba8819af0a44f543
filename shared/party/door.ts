/** What the party says to those who have no connection to it yet. */
import { isRefused, refuse, type Refused } from "../refusal.ts";
import { farewellTo } from "./farewells.ts";
import { addPerson, type Arrival } from "./members.ts";
import { takeReply, type Replier } from "./plans.ts";
import { addRegular, type Regular } from "./club.ts";
import { personHolding, type Party, type Person } from "./party.ts";
import { addScreen, knowsToken } from "./screens.ts";
import { absentPersonNamed, claimMembership } from "./claims.ts";

export type Caller =
  | ({ kind: "newcomer" } & Arrival)
  /** Says that they are a member whose device has gone. */
  | { kind: "claimant"; name: string; tokenHash: string }
  | ({ kind: "replier" } & Replier)
  | ({ kind: "regular" } & Regular)
  | { kind: "screen"; tokenHash: string };

/** Under which name someone has been let in, or is waiting to be. A screen has none. */
export type Entry = { name?: string } | Refused;

/** Who is connected just now. */
export interface Online {
  readonly onlineIds: ReadonlySet<number>;
  readonly onlineTokens: ReadonlySet<string | undefined>;
}

/** Why a token does not let its holder in, if it does not. */
export function checkToken(party: Party, tokenHash: string): Refused | undefined {
  if (knowsToken(party, tokenHash)) return undefined;
  const claim = party.seatClaims.find((each) => each.tokenHash === tokenHash);
  if (!claim) return refuse({ code: "not-a-member", why: farewellTo(party, tokenHash) });
  return refuse({
    code: "claim-pending",
    isHostSeat: claim.memberId === party.hostId || undefined,
  });
}

export function answerDoor(party: Party, caller: Caller, online: Online): Entry {
  const { tokenHash } = caller;
  // A knock is repeated if its answer is lost.
  if (knowsToken(party, tokenHash)) return { name: personHolding(party, tokenHash)?.name };
  if (caller.kind === "screen") return addScreen(party, tokenHash, online.onlineTokens) ?? {};
  if (caller.kind === "replier") return takeReply(party, caller);
  if (caller.kind === "regular") return entryOf(addRegular(party, caller));

  const absentee = absentPersonNamed(party, caller.name, online.onlineIds);
  if (caller.kind === "claimant") {
    if (!absentee) return refuse({ code: "no-seat-to-claim" });
    claimMembership(party, absentee, tokenHash);
    return { name: absentee.name };
  }
  if (absentee) return refuse({ code: "already-playing", field: "name", canClaim: true });
  return entryOf(addPerson(party, caller));
}

function entryOf(person: Person | Refused): Entry {
  return isRefused(person) ? person : { name: person.name };
}
