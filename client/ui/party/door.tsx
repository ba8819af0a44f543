import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { parseCode } from "../../../shared/party/code.ts";
import { isRefused, type Refusal } from "../../../shared/refusal.ts";
import { heldMemberships } from "../../net/memberships.ts";
import { HomePage } from "../home/home-page.tsx";
import { InvitationPage } from "../home/invitation-page.tsx";
import { RefusalNotice } from "../../parts/notice.tsx";
import { PartyPage } from "./page.tsx";

/** An invitation link leads into the party if this tab has a membership there, and else to its door. */
export function PartyDoor({ typedCode }: { typedCode: string | undefined }): JSX.Element {
  const turnedAway = useSignal<Refusal>();
  const code = typedCode === undefined ? undefined : parseCode(typedCode);
  if (isRefused(code)) return <RefusalNotice refusal={code.refusal} />;

  const partyId = heldMemberships.value.findLast((held) =>
    code === undefined ? held.isCodeHidden : held.code === code,
  )?.partyId;
  if (partyId) {
    return (
      <PartyPage
        key={partyId}
        memberships={heldMemberships.value.filter((held) => held.partyId === partyId)}
        onTurnedAway={(why) => (turnedAway.value = why)}
      />
    );
  }
  if (code) return <InvitationPage key={code} code={code} turnedAway={turnedAway.value} />;
  return turnedAway.value ? <RefusalNotice refusal={turnedAway.value} /> : <HomePage />;
}
