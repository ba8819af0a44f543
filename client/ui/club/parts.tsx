/** What the club's pages have in common. */
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import type { ClubPerson } from "../../../shared/club/view.ts";
import { isRefused, type Refused } from "../../../shared/refusal.ts";
import { goTo, path, ROOT } from "../../address.ts";
import { Figure, type Mood } from "../../kit/parts/face.tsx";
import { Alert } from "../../parts/ask.tsx";
import { Crown } from "../recap/crown.tsx";
import { useClub } from "./club.ts";
import { words } from "./words.ts";

interface LinkProps {
  /** Below the club's address. */
  to: string;
  class?: string;
  "aria-label"?: string;
  "aria-current"?: "page";
  children: ComponentChildren;
}

export function ClubLink({ to, ...link }: LinkProps): JSX.Element {
  const address = [`c/${useClub().club.id}`, to].filter(Boolean).join("/");
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    // Or a double tap would leave Back with nothing to do.
    if (address === path.peek().join("/")) scrollTo(0, 0);
    else goTo(address);
  }
  return <a {...link} href={ROOT + address} onClick={follow} />;
}

export function Card(props: {
  heading: string;
  class?: string;
  children: ComponentChildren;
}): JSX.Element {
  const id = useId();
  return (
    <section class={`card ${props.class ?? ""}`} aria-labelledby={id}>
      <h2 id={id}>{props.heading}</h2>
      {props.children}
    </section>
  );
}

/** In place of a reply that has not come, or was refused. */
export function Unread({ reply }: { reply: Refused | undefined }): JSX.Element {
  return (
    <div class="card">
      {isRefused(reply) ? <Alert refusal={reply.refusal} /> : <p role="status">{words.loading}</p>}
    </div>
  );
}

export function Portrait(props: {
  person: ClubPerson;
  mood?: Mood;
  isCrowned?: boolean;
}): JSX.Element {
  const { person, isCrowned, mood = isCrowned ? "cheering" : "ready" } = props;
  return (
    <span class="club-portrait">
      {isCrowned && <Crown class="club-crown" />}
      <Figure badge={person.badge} face={person.face} mood={mood} />
    </span>
  );
}

interface PickerProps {
  label: string;
  people: readonly ClubPerson[];
  chosen: ClubPerson | undefined;
  onChoose: (id: number) => void;
}

export function PersonPicker({ label, people, chosen, onChoose }: PickerProps): JSX.Element {
  const id = useId();
  const { nights } = useClub().club;
  // Namesakes are told apart by how often they have come.
  const labelOf = (person: ClubPerson): string =>
    people.some((it) => it !== person && it.name === person.name)
      ? `${person.name} (${words.person.attended(person.nights, nights.length)})`
      : person.name;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={chosen?.id ?? 0}
        onChange={(event) => onChoose(Number(event.currentTarget.value))}
      >
        <option value={0}>{words.choose}</option>
        {people
          .toSorted((one, other) => one.name.localeCompare(other.name))
          .map((person) => (
            <option key={person.id} value={person.id} translate={false}>
              {labelOf(person)}
            </option>
          ))}
      </select>
    </div>
  );
}
