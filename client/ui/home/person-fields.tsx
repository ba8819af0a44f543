import type { JSX } from "preact";
import { text } from "../../text.ts";
import { Field } from "../parts/form.tsx";

export function PersonFields({ entersAs }: { entersAs?: () => string }): JSX.Element {
  const { home } = text;
  return (
    <div class="person">
      <Field
        name="name"
        label={home.name}
        autoComplete="nickname"
        autoCapitalize="words"
        entersAs={entersAs}
      />
      <Field name="age" label={home.age} class="short" inputMode="numeric" entersAs={entersAs} />
      <small class="hint">{home.ageHint}</small>
    </div>
  );
}
