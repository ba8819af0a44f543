import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { itemAt } from "../../../shared/lists.ts";
import { hasCode, type Refusal } from "../../../shared/refusal.ts";
import type { Membership } from "../../../shared/wire/protocol.ts";
import { goTo, path } from "../../address.ts";
import { pickedView } from "../../catalog.ts";
import { Guest } from "../../net/guest.ts";
import {
  addressOf,
  forgetMembership,
  noteCode,
  type KeptMembership,
} from "../../net/memberships.ts";
import { Reader } from "../../parts/ask.tsx";
import { LinkBanner, LinkNotice } from "../../parts/link-status.tsx";
import { usePartyFaces } from "../../party-faces.ts";
import { Outpost } from "../club/outpost.tsx";
import { Claiming } from "./claiming.tsx";
import { LobbyOrMatch } from "./lobby-or-match.tsx";
import { makeVisit, VisitContext } from "./visit.ts";

interface Props {
  /** One for each person at this screen. */
  memberships: readonly KeptMembership[];
  onTurnedAway: (why: Refusal) => void;
}

/** Keeps this tab connected to its party, and shows that once it is. */
export function PartyPage({ memberships, onTurnedAway }: Props): JSX.Element {
  const guests = useGuests(memberships);
  const present = guests.filter((guest) => guest.isPresent);
  const party = present[0]?.link.state.value;
  const first = itemAt(guests, 0);
  usePartyFaces(party);

  const removed = guests.find(({ link }) => link.refusal.value?.code === "not-a-member");
  useEffect(() => {
    const why = removed?.link.refusal.peek();
    if (!removed || !why) return;
    if (guests.length === 1) onTurnedAway(why);
    forgetMembership(removed.membership);
  }, [removed]);

  const { code, isCodeHidden = false } = party ?? {};
  useEffect(() => {
    if (code === undefined) return;
    const address = addressOf({ code, isCodeHidden });
    const isNoted = memberships.every((it) => it.code === code && addressOf(it) === address);
    if (isNoted && path.peek().join("/") === address) return;
    batch(() => {
      noteCode(first.membership.partyId, code, isCodeHidden);
      goTo(address, { replace: true });
    });
  }, [code, isCodeHidden, memberships]);

  if (!party) {
    const refusal = first.link.refusal.value;
    if (hasCode(refusal, "claim-pending")) {
      return <Claiming membership={first.membership} isOnHost={refusal.isHostSeat ?? false} />;
    }
    return (
      <LinkNotice link={first.link} onTakeBack={() => guests.forEach((it) => it.link.open())} />
    );
  }
  const visit = makeVisit(party, present);
  const { minAge = 0, hasBots = false } = pickedView(party) ?? {};
  return (
    <VisitContext.Provider value={visit}>
      <Reader.Provider value={{ isHost: !!visit.host, minAge, hasBots }}>
        <LobbyOrMatch />
      </Reader.Provider>
      {party.clubId && <Outpost part="PassKeeper" />}
      <LinkBanner link={visit.me.link} />
    </VisitContext.Provider>
  );
}

/** A connection for each membership. One that is added or dropped leaves the others as they are. */
function useGuests(memberships: readonly Membership[]): Guest[] {
  const open = useRef<Guest[]>([]);
  const guests = memberships.map(
    (membership) =>
      open.current.find((guest) => guest.membership.token === membership.token) ??
      new Guest(membership),
  );
  for (const guest of open.current) if (!guests.includes(guest)) guest.close();
  open.current = guests;
  useEffect(() => () => open.current.forEach((guest) => guest.close()), []);
  return guests;
}
