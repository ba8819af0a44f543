import type { JSX } from "preact";
import { pickedView } from "../../catalog.ts";
import { text } from "../../text.ts";
import { AskButton } from "../../parts/ask.tsx";
import { ConfirmButton } from "../../parts/confirm.tsx";
import { Bracket, isKnockOutOn } from "../party/bracket.tsx";
import { useVisit } from "../party/visit.ts";

/** The offer of a knock-out, and then its bracket. */
export function KnockOut(): JSX.Element | null {
  const { party, host } = useVisit();
  const { knockOut, questions } = text;
  const hasBracket = party.bracket.length > 0;
  const start = host && party.offersKnockOut && (
    <AskButton ask={() => host.ask("start-knock-out", {})}>{knockOut.start}</AskButton>
  );
  const seats = pickedView(party)?.maxPlayers ?? 0;
  const isCrowded = party.members.filter(({ isBot }) => !isBot).length > seats;
  // With a seat for everybody it settles nothing, so it is only a button.
  if (!hasBracket && !(party.offersKnockOut && isCrowded)) return start || null;

  const isOn = isKnockOutOn(party);
  const question = { ...questions.callOff, warning: questions.stakes.bracket };
  return (
    <section class="card">
      <h2>{knockOut.heading}</h2>
      {hasBracket ? <Bracket party={party} /> : <p class="hint">{knockOut.offer}</p>}
      {start}
      {host && hasBracket && (
        <ConfirmButton
          class="quiet"
          question={isOn ? question : undefined}
          ask={() => host.ask("end-knock-out", {})}
        >
          {isOn ? knockOut.end : knockOut.close}
        </ConfirmButton>
      )}
    </section>
  );
}
