import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Refusal } from "../../shared/refusal.ts";
import type { Membership } from "../../shared/wire/protocol.ts";
import { Guest } from "../net/guest.ts";
import { forgetSeat } from "../net/seats.ts";
import { Evening } from "./evening.tsx";
import { useOpened } from "./parts/hooks.ts";
import { LinkBanner, LinkNotice } from "./parts/link-status.tsx";
import { VisitContext } from "./party-context.ts";

interface Props {
  seat: Membership;
  onTurnedAway: (why: Refusal) => void;
}

/** Keeps this tab connected to its party, and shows the evening once it is. */
export function PartyPage({ seat, onTurnedAway }: Props): JSX.Element {
  const me = useOpened(() => new Guest(seat), [seat.token]);
  const { state, status, refusal } = me.link;

  useEffect(() => {
    if (refusal.value?.code !== "not-a-member") return;
    onTurnedAway(refusal.value);
    forgetSeat(seat);
  }, [refusal.value]);

  const party = state.value;
  if (!party || !me.you.value || status.value === "replaced" || status.value === "refused") {
    return <LinkNotice link={me.link} />;
  }
  const host = me.memberId === party.hostId ? me : undefined;
  return (
    <VisitContext.Provider value={{ party, me, host }}>
      <Evening />
      <LinkBanner link={me.link} />
    </VisitContext.Provider>
  );
}
