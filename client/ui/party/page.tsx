import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { itemAt } from "../../../shared/lists.ts";
import { hasCode, type Refusal } from "../../../shared/refusal.ts";
import type { Membership } from "../../../shared/wire/protocol.ts";
import { goTo, path } from "../../address.ts";
import { Guest } from "../../net/guest.ts";
import { addressOf, forgetSeat, noteCode, type KeptSeat } from "../../net/seats.ts";
import { LinkBanner, LinkNotice } from "../../parts/link-status.tsx";
import { Claiming } from "./claiming.tsx";
import { Evening } from "./evening.tsx";
import { makeVisit, VisitContext } from "./visit.ts";

interface Props {
  /** One for each person at this screen. */
  seats: readonly KeptSeat[];
  onTurnedAway: (why: Refusal) => void;
}

/** Keeps this tab connected to its party, and shows the evening once it is. */
export function PartyPage({ seats, onTurnedAway }: Props): JSX.Element {
  const guests = useGuests(seats);
  const present = guests.filter((guest) => guest.isPresent);
  const party = present[0]?.link.state.value;
  const first = itemAt(guests, 0);

  const removed = guests.find(({ link }) => link.refusal.value?.code === "not-a-member");
  useEffect(() => {
    const why = removed?.link.refusal.peek();
    if (!removed || !why) return;
    if (guests.length === 1) onTurnedAway(why);
    forgetSeat(removed.seat);
  }, [removed]);

  const { code, isCodeHidden = false } = party ?? {};
  useEffect(() => {
    if (code === undefined) return;
    const address = addressOf({ code, isCodeHidden });
    const isNoted = seats.every((it) => it.code === code && addressOf(it) === address);
    if (isNoted && path.peek().join("/") === address) return;
    batch(() => {
      noteCode(first.seat.partyId, code, isCodeHidden);
      goTo(address, { replace: true });
    });
  }, [code, isCodeHidden, seats]);

  if (!party) {
    const refusal = first.link.refusal.value;
    if (hasCode(refusal, "claim-pending")) {
      return <Claiming seat={first.seat} isHostSeat={refusal.isHostSeat ?? false} />;
    }
    return (
      <LinkNotice link={first.link} onTakeBack={() => guests.forEach((it) => it.link.open())} />
    );
  }
  const visit = makeVisit(party, present);
  return (
    <VisitContext.Provider value={visit}>
      <Evening />
      <LinkBanner link={visit.me.link} />
    </VisitContext.Provider>
  );
}

/** A connection for each seat. One that is added or dropped leaves the others as they are. */
function useGuests(seats: readonly Membership[]): Guest[] {
  const open = useRef<Guest[]>([]);
  const guests = seats.map(
    (seat) => open.current.find((guest) => guest.seat.token === seat.token) ?? new Guest(seat),
  );
  for (const guest of open.current) if (!guests.includes(guest)) guest.close();
  open.current = guests;
  useEffect(() => () => open.current.forEach((guest) => guest.close()), []);
  return guests;
}
