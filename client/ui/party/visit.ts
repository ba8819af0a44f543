import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { teamOf, type Team } from "../../../shared/kit/teams.ts";
import { itemAt } from "../../../shared/lists.ts";
import type { MemberView, PartyView } from "../../../shared/party/schema.ts";
import type { LocalMember } from "../../net/local-member.ts";

/** The party as this screen has it. */
export interface Visit {
  party: PartyView;
  /** Everybody at this screen. */
  locals: readonly LocalMember[];
  /** The first of them, in whose name the screen chats and brings things. */
  me: LocalMember;
  /** Whichever of them is the host, or acts as host. */
  host: LocalMember | undefined;
  /** The member with that id, if they are at this screen. */
  localWith: (memberId: number) => LocalMember | undefined;
}

export const VisitContext = createContext<Visit | undefined>(undefined);

export function makeVisit(party: PartyView, locals: readonly LocalMember[]): Visit {
  const localWith: Visit["localWith"] = (id) => locals.find(({ memberId }) => memberId === id);
  const host = localWith(party.hostId) ?? localWith(party.actingHostId);
  return { party, locals, me: itemAt(locals, 0), host, localWith };
}

export function useVisit(): Visit {
  const visit = useContext(VisitContext);
  if (!visit) throw new Error("This part belongs on a party's page");
  return visit;
}

export function nameOf({ members }: PartyView, memberId: number): string {
  return members.find(({ id }) => id === memberId)?.name ?? "";
}

/** Only a player has one, and only in a game with teams. */
export function teamIn({ lineUp }: PartyView, { id }: MemberView): Team | undefined {
  return lineUp.includes(id) ? teamOf(lineUp.indexOf(id)) : undefined;
}

/** Of whoever runs the games just now. */
export function hostName(party: PartyView): string {
  return nameOf(party, party.actingHostId || party.hostId);
}

/** While an evening votes, the seats are still those of a game that may not be played. */
export function areSeatsOpen({ evening, sitting }: PartyView): boolean {
  return evening.status === "on" && sitting?.status !== "playing";
}
