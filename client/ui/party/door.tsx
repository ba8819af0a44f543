import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { parseCode } from "../../../shared/party/code.ts";
import { isRefused, type Refusal } from "../../../shared/refusal.ts";
import { heldSeats } from "../../net/seats.ts";
import { InvitationPage } from "../home/invitation-page.tsx";
import { RefusalNotice } from "../parts/notice.tsx";
import { PartyPage } from "./page.tsx";

/** An invitation link leads into the party if this tab has a seat there, and else to its door. */
export function PartyDoor({ typedCode }: { typedCode: string }): JSX.Element {
  const turnedAway = useSignal<Refusal>();
  const code = parseCode(typedCode);
  if (isRefused(code)) return <RefusalNotice refusal={code.refusal} />;

  const partyId = heldSeats.value.find((held) => held.code === code)?.partyId;
  if (!partyId) return <InvitationPage key={code} code={code} turnedAway={turnedAway.value} />;
  return (
    <PartyPage
      key={partyId}
      seats={heldSeats.value.filter((held) => held.partyId === partyId)}
      onTurnedAway={(why) => (turnedAway.value = why)}
    />
  );
}
