/** What the organiser can do to a person, and to the club. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClubPerson } from "../../../shared/club/view.ts";
import { goTo } from "../../address.ts";
import { onceGranted } from "../../parts/ask.tsx";
import { Badge } from "../../parts/badge.tsx";
import { ConfirmButton } from "../../parts/confirm.tsx";
import { useClub } from "./club.ts";
import { Card, ClubLink, PersonPicker } from "./parts.tsx";
import { Rename, RenameClub } from "./rename.tsx";
import { words } from "./words.ts";

export function PersonDeeds({ person }: { person: ClubPerson }): JSX.Element {
  const { club, act } = useClub();
  const { organiser } = words;
  const { id: personId, name, isMember } = person;
  const [intoId, choose] = useState(0);
  const others = club.people.filter(({ id }) => id !== personId);
  const into = others.find(({ id }) => id === intoId);
  const isOther = personId !== club.personId;
  return (
    <Card heading={organiser.heading}>
      <Rename person={person} />
      <div class="inline">
        <PersonPicker label={organiser.sameAs} people={others} chosen={into} onChoose={choose} />
        <ConfirmButton
          isOff={!into}
          question={into && organiser.mergeQuestion(name, into.name)}
          ask={() =>
            leadTo(`c/${club.id}/people/${intoId}`, act("merge-people", { personId, intoId }))
          }
        >
          {organiser.merge}
        </ConfirmButton>
      </div>
      {isOther && isMember && (
        <>
          <ConfirmButton
            question={organiser.handOverQuestion(name)}
            ask={() => act("hand-over", { personId })}
          >
            {organiser.handOver}
          </ConfirmButton>
          <ConfirmButton
            question={organiser.removeQuestion(name)}
            ask={() => act("remove-person", { personId })}
          >
            {organiser.remove}
          </ConfirmButton>
        </>
      )}
      {isOther && (
        <ConfirmButton
          question={organiser.eraseQuestion(name)}
          ask={() => leadTo(`c/${club.id}`, act("erase-person", { personId }))}
        >
          {organiser.erase}
        </ConfirmButton>
      )}
    </Card>
  );
}

export function ClubDeeds(): JSX.Element {
  const { club, act } = useClub();
  const { organiser } = words;
  const former = club.people.filter(({ isMember }) => !isMember);
  return (
    <Card heading={organiser.heading}>
      <p class="hint">{organiser.hint}</p>
      <RenameClub />
      {former.length > 0 && (
        <details>
          <summary>{organiser.former}</summary>
          <ul class="club-rows">
            {former.map(({ id, name, badge, face }) => (
              <li key={id}>
                <ClubLink to={`people/${id}`}>
                  <Badge badge={badge} face={face} />
                  <bdi class="club-what">{name}</bdi>
                </ClubLink>
              </li>
            ))}
          </ul>
        </details>
      )}
      <ConfirmButton
        question={organiser.deleteQuestion(club.name)}
        ask={() => leadTo("", act("delete-club", {}))}
      >
        {organiser.delete}
      </ConfirmButton>
    </Card>
  );
}

/** For a deed that takes away the page that it is done on. */
export function leadTo(address: string, deed: Promise<unknown>): Promise<unknown> {
  return onceGranted(deed, () => goTo(address, { replace: true }));
}
