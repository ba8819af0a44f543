import type { JSX } from "preact";
import { hasCode } from "../../../shared/refusal.ts";
import { text } from "../../text.ts";
import { Field, useFormRefusal } from "../../parts/form.tsx";

/** The value of the button that claims the membership of someone absent. */
export const CLAIM = "claim";

interface Props {
  entersAs: () => string;
  /** To start with. */
  name?: string;
}

export function PersonFields({ entersAs, name }: Props): JSX.Element {
  const { home } = text;
  const refusal = useFormRefusal();
  return (
    <div class="person">
      <Field
        name="name"
        label={home.name}
        defaultValue={name}
        autoComplete="nickname"
        autoCapitalize="words"
        entersAs={entersAs}
      />
      <Field name="age" label={home.age} class="short" inputMode="numeric" entersAs={entersAs} />
      {hasCode(refusal, "already-playing") && refusal.canClaim ? (
        <>
          <small class="hint">{home.isThatYou}</small>
          <button value={CLAIM}>{home.claim}</button>
        </>
      ) : (
        <small class="hint">{home.ageHint}</small>
      )}
    </div>
  );
}
