import { createContext, type ComponentChildren, type JSX } from "preact";
import { useContext, useId } from "preact/hooks";
import type { Refusal } from "../../shared/refusal.ts";
import { Alert, useAsking } from "./ask.tsx";

/** What is in each field, by its name, exactly as it was typed. */
export type Typed = (field: string) => string;

/** In camel case it is set as an attribute. The property is a boolean, to which "off" is true. */
export const AS_TYPED = { autoCorrect: "off", spellcheck: false } as const;

const RefusalContext = createContext<Refusal | undefined>(undefined);

/** The refusal that one of the enclosing form's fields is showing. */
export function useFormRefusal(): Refusal | undefined {
  return useContext(RefusalContext);
}

interface FormProps {
  /** `button` is the value of the button that was pressed. */
  onSubmit: (typed: Typed, button: string | undefined) => Promise<unknown>;
  /** The fields that show their own refusals. Any other goes at the end of the form. */
  fields?: readonly string[];
  /** Empties the fields once it has been granted, ready for the next. */
  isRepeated?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** The fields are left to the browser, so what was typed stays through any refusal. */
export function Form(props: FormProps): JSX.Element {
  const { onSubmit, fields = [], isRepeated, children } = props;
  const { refusal, isBusy, run } = useAsking();

  async function submit(form: HTMLFormElement, button: HTMLElement | null): Promise<void> {
    const inputs = Array.from(form.querySelectorAll("input"));
    const sent = new Map(inputs.map((input) => [input.name, input.value]));
    const typed: Typed = (field) => sent.get(field) ?? "";
    const isGranted = await run(() => onSubmit(typed, button?.getAttribute("value") ?? undefined));
    if (!isGranted || !isRepeated) return;
    // Someone quick may be typing the next one already.
    for (const input of inputs) {
      const old = typed(input.name);
      if (input.value.startsWith(old)) input.value = input.value.slice(old.length);
    }
    if (inputs.some((input) => input === document.activeElement)) inputs[0]?.focus();
  }

  const isPlaced = fields.some((field) => isAbout(refusal, field));
  return (
    <form
      class={props.class}
      aria-busy={isBusy}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (!isBusy) void submit(event.currentTarget, event.submitter);
      }}
    >
      <RefusalContext.Provider value={isPlaced ? refusal : undefined}>
        {children}
      </RefusalContext.Provider>
      {!isPlaced && <Alert refusal={refusal} />}
    </form>
  );
}

interface FieldProps {
  name: string;
  label: string;
  hint?: string;
  class?: string;
  placeholder?: string;
  defaultValue?: string;
  /** This marks a number, and `autoCapitalize` a code or a name. None of them is autocorrected. */
  inputMode?: "numeric" | "decimal";
  autoComplete?: string;
  autoCapitalize?: "characters" | "words";
  /** The value of the button that Enter presses, where the form has several. */
  entersAs?: () => string;
}

export function Field({ label, hint, entersAs, class: look, ...input }: FieldProps): JSX.Element {
  const id = useId();
  const formRefusal = useFormRefusal();
  const refusal = isAbout(formRefusal, input.name) ? formRefusal : undefined;

  function pressOwnButton(event: KeyboardEvent): void {
    const { form } = event.currentTarget as HTMLInputElement;
    if (!entersAs || event.key !== "Enter") return;
    event.preventDefault();
    form?.requestSubmit(form.querySelector<HTMLElement>(`button[value=${entersAs()}]`));
  }

  return (
    <>
      <div class={`field ${look ?? ""}`}>
        <label for={id}>{label}</label>
        <input
          id={id}
          type="text"
          dir="auto"
          autoComplete="off"
          aria-invalid={refusal !== undefined}
          aria-describedby={`${id}-alert ${id}-hint`}
          onKeyDown={pressOwnButton}
          {...((input.inputMode ?? input.autoCapitalize) && AS_TYPED)}
          {...input}
        />
        {hint && (
          <small class="hint" id={`${id}-hint`}>
            {hint}
          </small>
        )}
      </div>
      <Alert refusal={refusal} id={`${id}-alert`} />
    </>
  );
}

function isAbout(refusal: Refusal | undefined, field: string): boolean {
  return refusal !== undefined && "field" in refusal && refusal.field === field;
}
