import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isRefused, type Refusal } from "../../shared/refusal.ts";
import { AS_TYPED } from "./form.tsx";

export interface Draft {
  /** What the field holds, for as long as the server has not taken it. */
  unsaved: string | undefined;
  isSaving: boolean;
  refusal: Refusal | undefined;
  /** The attributes of the field. */
  input: JSX.IntrinsicElements["input"];
}

/**
 * A number that lives on the server, as it is being typed over. It is sent on Enter and when the
 * field is left, as often as it takes: the browser's `change` comes only once for one text.
 */
export function useDraft(saved: string, save?: (typed: string) => Promise<unknown>): Draft {
  const [unsaved, setUnsaved] = useState<string>();
  const [sending, setSending] = useState<string>();
  const [refusal, setRefusal] = useState<Refusal>();
  const latest = useRef(0);

  async function send(): Promise<void> {
    if (!save || unsaved === undefined || unsaved === sending) return;
    const attempt = ++latest.current;
    setSending(unsaved);
    const outcome = await save(unsaved);
    if (attempt !== latest.current) return;
    setSending(undefined);
    setRefusal(isRefused(outcome) ? outcome.refusal : undefined);
    if (!isRefused(outcome)) setUnsaved((now) => (now === unsaved ? undefined : now));
  }

  function drop(): void {
    setUnsaved(undefined);
    setRefusal(undefined);
  }

  // It was saved after all, and only the reply was lost.
  useEffect(() => {
    if (refusal && unsaved === saved) drop();
  }, [saved, refusal]);

  return {
    unsaved,
    isSaving: sending !== undefined,
    refusal,
    input: {
      ...AS_TYPED,
      type: "text",
      inputMode: "decimal",
      autoComplete: "off",
      "aria-invalid": refusal !== undefined,
      value: unsaved ?? saved,
      onInput: (event) => setUnsaved(event.currentTarget.value),
      onBlur: () => void send(),
      onKeyDown({ key }) {
        if (key === "Enter") void send();
        if (key === "Escape" && sending === undefined) drop();
      },
    },
  };
}
