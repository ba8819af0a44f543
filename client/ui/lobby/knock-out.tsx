import type { JSX } from "preact";
import { text } from "../../text.ts";
import { AskButton } from "../parts/ask.tsx";
import { Bracket, isKnockOutOn } from "../party/bracket.tsx";
import { useVisit } from "../party/visit.ts";

/** The offer of a knock-out, and then its bracket. */
export function KnockOut(): JSX.Element | null {
  const { party, host } = useVisit();
  const { knockOut } = text;
  const hasBracket = party.bracket.length > 0;
  if (!hasBracket && !party.offersKnockOut) return null;
  return (
    <section class="card">
      <h2>{knockOut.heading}</h2>
      {hasBracket ? <Bracket party={party} /> : <p class="hint">{knockOut.offer}</p>}
      {host && party.offersKnockOut && (
        <AskButton ask={() => host.ask("start-knock-out", {})}>{knockOut.start}</AskButton>
      )}
      {host && hasBracket && (
        <AskButton class="quiet" ask={() => host.ask("end-knock-out", {})}>
          {isKnockOutOn(party) ? knockOut.end : knockOut.close}
        </AskButton>
      )}
    </section>
  );
}
