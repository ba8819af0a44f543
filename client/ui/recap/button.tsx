import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isRefused } from "../../../shared/refusal.ts";
import { loadCode } from "../../net/scripts.ts";
import { Alert } from "../../parts/ask.tsx";
import { useLoaded } from "../../parts/hooks.ts";
import { makeNote } from "../../storage.ts";
import { text } from "../../text.ts";
import { useVisit } from "../party/visit.ts";

/** The last match of the evening whose recap has opened by itself. */
const seen = makeNote("tab", "recap", "");

/** At an evening's end it is the main thing to do, and opens by itself the first time. */
export function RecapButton({ isEnding }: { isEnding?: boolean }): JSX.Element {
  const lastId = useVisit().party.sitting?.id ?? "";
  const [isOpen, setOpen] = useState(() => !!isEnding && seen.read() !== lastId);
  const code = useLoaded(
    () => (isOpen ? loadCode(() => import("./dialog.tsx")) : undefined),
    [isOpen],
  );
  useEffect(() => {
    if (isEnding) seen.write(lastId);
  }, [isEnding, lastId]);
  return (
    <>
      <button
        type="button"
        class={isEnding ? "main" : undefined}
        aria-busy={isOpen && !code}
        onClick={() => setOpen(true)}
      >
        {text.scores.recap}
      </button>
      {isRefused(code) ? (
        <Alert refusal={code.refusal} />
      ) : (
        code && <code.RecapDialog onClose={() => setOpen(false)} />
      )}
    </>
  );
}
