import { MAX_CLUB_TOKENS } from "../../../shared/limits.ts";
import { isRefused, type Refused } from "../../../shared/refusal.ts";
import type { CreateRequest, JoinRequest, Membership } from "../../../shared/wire/protocol.ts";
import { goTo, path } from "../../address.ts";
import { clubPasses } from "../../net/clubs.ts";
import { knock } from "../../net/knock.ts";
import {
  addressOf,
  heldMemberships,
  holdMembership,
  rememberedMemberships,
  type KeptMembership,
} from "../../net/memberships.ts";
import { isSameName, remember, rememberedFace } from "../../net/regulars.ts";

export function createParty(request: CreateRequest): Promise<Refused | undefined> {
  return askForMembership("parties", request);
}

export function joinParty(code: string, request: JoinRequest): Promise<Refused | undefined> {
  const passes = clubPasses.read().slice(0, MAX_CLUB_TOKENS);
  const own = passes.filter(({ name, formerName = name }) =>
    [name, formerName].some((it) => isSameName(it, request.name)),
  );
  const [clubTokens, ownClubTokens] = [passes, own].map((all) => all.map((it) => it.clubToken));
  const known = { ...request, clubTokens, ownClubTokens };
  return askForMembership(`parties/${code}/members`, known);
}

/** The membership is held at once, and its connection goes through when the host has approved. */
export function claimMembership(code: string, name: string): Promise<Refused | undefined> {
  return askForMembership(`parties/${code}/claims`, { name });
}

/** Everybody who has shared this browser at that party, in the order that they came. */
export function sharersAt(partyId: string): { names: string; people: KeptMembership[] } {
  const people = rememberedMemberships()
    .filter((it) => it.partyId === partyId)
    .toReversed();
  return { names: people.map(({ name }) => name).join(", "), people };
}

export function enterAs(membership: KeptMembership): void {
  const isCodeHidden = [membership, ...heldMemberships.peek()].some(
    (it) => it.partyId === membership.partyId && it.isCodeHidden,
  );
  holdMembership(membership);
  goTo(addressOf({ ...membership, isCodeHidden }), { replace: path.peek()[0] === "p" });
}

async function askForMembership(
  route: string,
  request: { name: string },
): Promise<Refused | undefined> {
  const face = rememberedFace(request.name);
  const membership = await knock<Membership>(route, { ...request, face });
  if (isRefused(membership)) return membership;
  const isFirstHere = heldMemberships.peek().every((it) => it.partyId !== membership.partyId);
  remember(membership.name, face, isFirstHere);
  enterAs(membership);
  return undefined;
}
