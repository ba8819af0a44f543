import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClubPerson } from "../../../shared/club/view.ts";
import { remember, rememberedFace } from "../../net/regulars.ts";
import { onceGranted } from "../../parts/ask.tsx";
import { Field, Form } from "../../parts/form.tsx";
import { useClub } from "./club.ts";
import { words } from "./words.ts";

export function Rename({ person }: { person: ClubPerson }): JSX.Element {
  const { club, act } = useClub();
  const save = (name: string): Promise<unknown> =>
    onceGranted(act("rename-person", { personId: person.id, name }), () => {
      // An invitation offers the latest name.
      if (person.id === club.personId) remember(name.trim(), rememberedFace(person.name), true);
    });
  return (
    <NameForm label={words.you.name} button={words.you.rename} name={person.name} save={save} />
  );
}

export function RenameClub(): JSX.Element {
  const { club, act } = useClub();
  return (
    <NameForm
      label={words.lobby.name}
      button={words.organiser.renameClub}
      name={club.name}
      save={(name) => act("rename-club", { name })}
    />
  );
}

interface Props {
  label: string;
  button: string;
  name: string;
  save: (name: string) => Promise<unknown>;
}

function NameForm({ label, button, name, save }: Props): JSX.Element {
  const [isSaved, setSaved] = useState(false);
  return (
    <Form
      class="inline"
      fields={["name"]}
      onSubmit={(typed) => {
        setSaved(false);
        return onceGranted(save(typed("name")), () => setSaved(true));
      }}
    >
      <Field name="name" label={label} defaultValue={name} autoCapitalize="words" />
      <button>{button}</button>
      {isSaved && (
        <p class="row" role="status">
          {words.you.renamed(name)}
        </p>
      )}
    </Form>
  );
}
