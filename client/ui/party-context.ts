import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { PartyView } from "../../shared/party/schema.ts";
import type { Guest } from "../net/guest.ts";

/** The party as this screen has it. */
export interface Visit {
  party: PartyView;
  me: Guest;
  /** Set if the host is at this screen. */
  host: Guest | undefined;
}

export const VisitContext = createContext<Visit | undefined>(undefined);

export function useVisit(): Visit {
  const visit = useContext(VisitContext);
  if (!visit) throw new Error("This part belongs on a party's page");
  return visit;
}

export function hostName({ members, hostId }: PartyView): string {
  return members.find(({ id }) => id === hostId)?.name ?? "";
}
