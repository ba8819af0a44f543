import type { JSX } from "preact";
import { isRefused } from "../../../shared/refusal.ts";
import { Alert } from "../../parts/ask.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { useVisit } from "../party/visit.ts";
import { useRecap } from "./load.ts";
import { RecapView } from "./view.tsx";
import { words } from "./words.ts";

export function RecapDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { party, me } = useVisit();
  const told = useRecap(party, me.membership.token);
  return (
    <Dialog title={words.heading} onClose={onClose}>
      {!told && (
        <p class="hint" role="status">
          {words.loading}
        </p>
      )}
      {isRefused(told) ? <Alert refusal={told.refusal} /> : told && <RecapView told={told} />}
    </Dialog>
  );
}
