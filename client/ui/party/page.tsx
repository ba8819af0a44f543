import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { itemAt } from "../../../shared/lists.ts";
import type { Refusal } from "../../../shared/refusal.ts";
import type { Membership } from "../../../shared/wire/protocol.ts";
import { goTo } from "../../address.ts";
import { Guest } from "../../net/guest.ts";
import { forgetSeat, noteCode } from "../../net/seats.ts";
import { text } from "../../text.ts";
import { LinkBanner, LinkNotice } from "../parts/link-status.tsx";
import { Notice } from "../parts/notice.tsx";
import { Evening } from "./evening.tsx";
import { makeVisit, VisitContext } from "./visit.ts";

interface Props {
  /** One for each person at this screen. */
  seats: readonly Membership[];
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
    if (!removed) return;
    if (guests.length === 1) onTurnedAway({ code: "not-a-member" });
    forgetSeat(removed.seat);
  }, [removed]);

  const code = party?.code;
  useEffect(() => {
    if (code === undefined || seats.every((seat) => seat.code === code)) return;
    batch(() => {
      noteCode(first.seat.partyId, code);
      goTo(`p/${code}`, { replace: true });
    });
  }, [code, seats]);

  if (!party) {
    if (first.link.refusal.value?.code === "claim-pending") return <Claiming seat={first.seat} />;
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

function Claiming({ seat }: { seat: Membership }): JSX.Element {
  return (
    <Notice isWaiting title={text.refusals["claim-pending"]({ code: "claim-pending" })}>
      <button type="button" onClick={() => forgetSeat(seat)}>
        {text.home.cancel}
      </button>
    </Notice>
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
