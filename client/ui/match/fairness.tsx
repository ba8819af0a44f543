import type { JSX } from "preact";
import { isRefused, type Refused } from "../../../shared/refusal.ts";
import { isPassing } from "../../net/retry.ts";
import { text } from "../../text.ts";
import { Alert } from "../../parts/ask.tsx";
import type { Ending } from "./ending.ts";

/** The verdict, or why there is none yet. */
export function Fairness({ ending }: { ending: Ending | Refused | undefined }): JSX.Element {
  const { fairness } = text;
  if (!ending) return <p class="fairness hint">{fairness.checking}</p>;
  if (isRefused(ending)) {
    if (isPassing(ending.refusal)) return <p class="fairness hint">{fairness.awaited}</p>;
    return <Alert refusal={ending.refusal} />;
  }

  return <ending.Verdict {...ending} />;
}
