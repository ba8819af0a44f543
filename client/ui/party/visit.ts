import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { teamOf, type Team } from "../../../shared/kit/teams.ts";
import { itemAt } from "../../../shared/lists.ts";
import type { MemberView, PartyView } from "../../../shared/party/schema.ts";
import type { Guest } from "../../net/guest.ts";

/** The party as this screen has it. */
export interface Visit {
  party: PartyView;
  /** Everybody at this screen. */
  guests: readonly Guest[];
  /** The first of them, in whose name the screen chats and brings things. */
  me: Guest;
  /** Whichever of them is the host, or acts as host. */
  host: Guest | undefined;
  /** The member with that id, if they are at this screen. */
  guestWith: (memberId: number) => Guest | undefined;
}

export const VisitContext = createContext<Visit | undefined>(undefined);

export function makeVisit(party: PartyView, guests: readonly Guest[]): Visit {
  const guestWith: Visit["guestWith"] = (id) => guests.find(({ memberId }) => memberId === id);
  const host = guestWith(party.hostId) ?? guestWith(party.actingHostId);
  return { party, guests, me: itemAt(guests, 0), host, guestWith };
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
