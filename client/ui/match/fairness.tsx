import "./fairness.css";
import "./record.css";
import type { JSX } from "preact";
import type { CheckName } from "../../../shared/match/verify.ts";
import { isRefused, type Refused } from "../../../shared/refusal.ts";
import { download } from "../../download.ts";
import { isPassing } from "../../net/retry.ts";
import { text } from "../../text.ts";
import { Alert } from "../../parts/ask.tsx";
import type { Ending } from "./ending.ts";

/** The verdict in a line, and behind it each thing that this browser could and could not check. */
export function Fairness({ ending }: { ending: Ending | Refused | undefined }): JSX.Element {
  const { fairness } = text;
  if (!ending) return <p class="fairness hint">{fairness.checking}</p>;
  if (isRefused(ending)) {
    if (isPassing(ending.refusal)) return <p class="fairness hint">{fairness.awaited}</p>;
    return <Alert refusal={ending.refusal} />;
  }

  const { checks, record } = ending;
  const verdict = Object.values(checks).includes(false) ? "failed" : "passed";
  const save = (): void =>
    download(`${record.game}-${record.id}.json`, "application/json", JSON.stringify(record));
  return (
    <div class="record">
      <details class="fairness" open={verdict === "failed"}>
        <summary data-verdict={verdict}>{fairness[verdict]}</summary>
        <ul>
          {(Object.keys(fairness.checks) as CheckName[]).map((name) => {
            const outcome =
              checks[name] === undefined ? "unchecked" : checks[name] ? "passed" : "failed";
            return (
              <li key={name} data-verdict={outcome}>
                {fairness.checks[name][outcome]}
              </li>
            );
          })}
          {fairness.neverChecked.map((sentence) => (
            <li key={sentence} data-verdict="unchecked">
              {sentence}
            </li>
          ))}
        </ul>
      </details>
      <button type="button" onClick={save}>
        {text.replay.download}
      </button>
    </div>
  );
}
