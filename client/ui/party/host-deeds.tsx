/** Tells everybody else who it was that ended or reset a match. */
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { SittingView } from "../../../shared/party/schema.ts";
import { after } from "../../stoppable.ts";
import { makeNote } from "../../storage.ts";
import { text } from "../../text.ts";

const SHOWN_MS = 10_000;

/** So that a reload does not bring old news. */
const toldOf = makeNote("tab", "reset", "");

export function EndedBy({ sitting }: { sitting: SittingView | undefined }): JSX.Element | null {
  return sitting?.endedBy ? <p class="hint">{text.hosting.endedBy(sitting.endedBy)}</p> : null;
}

/** Over the new match, for a moment. Presses go through it. */
export function ResetBy({ sitting }: { sitting: SittingView }): JSX.Element {
  const { id, resetBy, status } = sitting;
  const wasTold = useMemo(() => toldOf.read() === id, [id]);
  const [staleId, setStaleId] = useState<string>();
  useEffect(() => {
    toldOf.write(id);
    return after(SHOWN_MS, () => setStaleId(id));
  }, [id]);
  const isNews = resetBy !== "" && status === "playing" && !wasTold && staleId !== id;
  return (
    <div class="banner" aria-live="polite">
      {isNews && <p>{text.hosting.resetBy(resetBy)}</p>}
    </div>
  );
}
