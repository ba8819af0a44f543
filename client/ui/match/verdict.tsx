import "./fairness.css";
import type { JSX } from "preact";
import type { MatchRecord } from "../../../shared/match/record.ts";
import type { CheckName, Checks } from "../../../shared/match/verify.ts";
import { download } from "../../parts/download.ts";
import { text } from "../../text.ts";

interface Props {
  record: MatchRecord;
  checks: Checks;
  hasFailed: boolean;
}

/** The verdict in a line, and behind it each thing that this browser could and could not check. */
export function Verdict({ record, checks, hasFailed }: Props): JSX.Element {
  const { fairness } = text;
  const verdict = hasFailed ? "failed" : "passed";
  const save = (): void =>
    download(`${record.game}-${record.id}.json`, "application/json", JSON.stringify(record));
  return (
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
      <button type="button" onClick={save}>
        {text.replay.download}
      </button>
    </details>
  );
}
