import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { itemAt } from "../../../shared/lists.ts";
import { hasCode, type Refusal } from "../../../shared/refusal.ts";
import type { Membership } from "../../../shared/wire/protocol.ts";
import { goTo, path } from "../../address.ts";
import { pickedView } from "../../catalog.ts";
import { LocalMember } from "../../net/local-member.ts";
import {
  addressOf,
  forgetMembership,
  noteCode,
  type KeptMembership,
} from "../../net/memberships.ts";
import { Reader } from "../../parts/ask.tsx";
import { LinkBanner, LinkNotice } from "../../parts/link-status.tsx";
import { usePartyFaces } from "../../party-faces.ts";
import { ClubPart } from "../club/club-part.tsx";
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
  const locals = useLocals(memberships);
  const present = locals.filter((local) => local.isPresent);
  const party = present[0]?.link.state.value;
  const first = itemAt(locals, 0);
  usePartyFaces(party);

  const removed = locals.find(({ link }) => link.refusal.value?.code === "not-a-member");
  useEffect(() => {
    const why = removed?.link.refusal.peek();
    if (!removed || !why) return;
    if (locals.length === 1) onTurnedAway(why);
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
      <LinkNotice link={first.link} onTakeBack={() => locals.forEach((it) => it.link.open())} />
    );
  }
  const visit = makeVisit(party, present);
  const { minAge = 0, hasBots = false } = pickedView(party) ?? {};
  return (
    <VisitContext.Provider value={visit}>
      <Reader.Provider value={{ isHost: !!visit.host, minAge, hasBots }}>
        <LobbyOrMatch />
      </Reader.Provider>
      {party.clubId && <ClubPart part="PassKeeper" />}
      <LinkBanner link={visit.me.link} />
    </VisitContext.Provider>
  );
}

/** A connection for each membership. One that is added or dropped leaves the others as they are. */
function useLocals(memberships: readonly Membership[]): LocalMember[] {
  const open = useRef<LocalMember[]>([]);
  const locals = memberships.map(
    (membership) =>
      open.current.find((local) => local.membership.token === membership.token) ??
      new LocalMember(membership),
  );
  for (const local of open.current) if (!locals.includes(local)) local.close();
  open.current = locals;
  useEffect(() => () => open.current.forEach((local) => local.close()), []);
  return locals;
}
