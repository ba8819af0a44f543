import type { ComponentChildren, JSX } from "preact";
import { isRefused } from "../../../shared/refusal.ts";
import { Form, type Typed } from "../../parts/form.tsx";
import { claimMembership, joinParty } from "./entering.ts";
import { CLAIM, PersonFields } from "./person-fields.tsx";

interface Props {
  code: string;
  /** The value of the button that Enter presses. */
  entersAs?: string;
  /** To start with. */
  name?: string;
  onEntered?: () => void;
  /** Buttons with the values `join` and `watch`. */
  children: ComponentChildren;
}

export function GuestForm({
  code,
  entersAs = "join",
  name,
  onEntered,
  children,
}: Props): JSX.Element {
  async function enter(typed: Typed, door: string | undefined): Promise<unknown> {
    const guest = { name: typed("name"), age: typed("age"), watch: door === "watch" };
    const outcome = await (door === CLAIM
      ? claimMembership(code, guest.name)
      : joinParty(code, guest));
    if (!isRefused(outcome)) onEntered?.();
    return outcome;
  }
  return (
    <Form class="stack" fields={["name", "age"]} onSubmit={enter}>
      <PersonFields entersAs={() => entersAs} name={name} />
      <div class="row even">{children}</div>
    </Form>
  );
}
