import type { JSX } from "preact";
import { text } from "../../text.ts";
import { AskButton } from "../parts/ask.tsx";
import { nameOf, useVisit } from "./visit.ts";

/** Asks the host about the oldest claim to a seat, in the lobby and over a match alike. */
export function SeatClaims(): JSX.Element | null {
  const { party, host } = useVisit();
  const [claim] = party.seatClaims;
  if (!host || !claim) return null;
  const answer = (approve: boolean): Promise<unknown> =>
    host.ask("answer-claim", { claimId: claim.id, approve });
  return (
    <aside key={claim.id} class="card prompt">
      <p role="status">{text.hosting.claim(nameOf(party, claim.memberId))}</p>
      <div class="row even">
        <AskButton class="main" ask={() => answer(true)}>
          {text.hosting.approve}
        </AskButton>
        <AskButton ask={() => answer(false)}>{text.hosting.decline}</AskButton>
      </div>
    </aside>
  );
}
