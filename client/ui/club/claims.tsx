import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { AskButton } from "../../parts/ask.tsx";
import { ConfirmButton } from "../../parts/confirm.tsx";
import { useClub } from "./club.ts";
import { Card, PersonPicker } from "./parts.tsx";
import { words } from "./words.ts";

/** Who asks to be let in. Only the organiser is told of any. */
export function Claims(): JSX.Element {
  return (
    <>
      {useClub().club.claims.map((claim) => (
        <Claim key={claim.id} {...claim} />
      ))}
    </>
  );
}

/** Nobody is chosen beforehand, since anybody can type any name. */
function Claim({ id: claimId, name }: { id: string; name: string }): JSX.Element {
  const { club, act } = useClub();
  const { organiser } = words;
  const [personId, choose] = useState<number>();
  const chosen = club.people.find(({ id }) => id === personId);
  return (
    <Card heading={organiser.asks(name)} class="club-notice">
      <PersonPicker
        label={organiser.whoIsIt}
        people={club.people}
        chosen={chosen}
        onChoose={choose}
      />
      <div class="row even" data-acts-for={claimId}>
        <ConfirmButton
          class="main"
          isOff={!chosen}
          question={chosen && organiser.letInQuestion(chosen.name)}
          ask={() => act("answer-claim", { claimId, personId })}
        >
          {organiser.letIn}
        </ConfirmButton>
        <AskButton ask={() => act("answer-claim", { claimId })}>{organiser.decline}</AskButton>
      </div>
      <p class="hint">{organiser.ifNew}</p>
    </Card>
  );
}
