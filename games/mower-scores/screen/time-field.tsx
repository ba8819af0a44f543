import { isRefused, NO_TIME, parseTime, withColons } from "#kit/rules";
import { Alert, AskButton, common, useDraft, type Draft } from "#kit/screen";
import type { JSX } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { asMinutes } from "../rules/odd-times.ts";
import { words } from "./words.ts";
import type { Act } from "./competitors.ts";

interface Props {
  name: string;
  /** From 1. */
  round: number;
  ms: number;
  /** Whether a time would be far from the others, were it in this field. */
  isOdd: (ms: number) => boolean;
  /** Notes that the field with this label is unsaved, and returns a way to take that back. */
  onUnsaved: (label: string) => () => void;
  act: Act;
}

export function TimeField({ name, round, ms, isOdd, onUnsaved, act }: Props): JSX.Element {
  const id = useId();
  const save = (typed: string): Promise<unknown> =>
    act({ kind: "time", name, round, time: withColons(typed) });
  const draft = useDraft(ms === NO_TIME ? "" : common.format.raceTime(ms), save);
  const label = words.timeOf(name, round);
  const isUnsaved = draft.unsaved !== undefined;
  useLayoutEffect(() => (isUnsaved ? onUnsaved(label) : undefined), [isUnsaved, label]);

  const [vouchedFor, vouchFor] = useState<number>();
  const isQueried = isOdd(ms) && vouchedFor !== ms;
  const meant = asMinutes(ms);
  return (
    <>
      <div class="time" data-unsaved={isUnsaved} data-queried={isQueried}>
        <label for={id}>{common.standings.round(round)}</label>
        <input {...draft.input} id={id} aria-label={label} aria-describedby={`${id}-reading`} />
        <small class="hint" id={`${id}-reading`}>
          {reading(draft, ms)}
        </small>
      </div>
      <Alert refusal={draft.refusal} />
      {isQueried && (
        <div class="query row">
          <p role="status">{words.isItRight(round, spelled(ms))}</p>
          {meant !== undefined && !isOdd(meant) && (
            <AskButton ask={() => save(common.format.raceTime(meant))}>
              {words.changeTo(spelled(meant))}
            </AskButton>
          )}
          <button type="button" onClick={() => vouchFor(ms)}>
            {words.itIsRight}
          </button>
        </div>
      )}
    </>
  );
}

/** How what is in the field has been understood, from the first key on. */
function reading({ unsaved, isSaving, refusal }: Draft, saved: number): string {
  if (isSaving) return words.saving;
  if (unsaved === undefined) return saved === NO_TIME ? "" : spelled(saved);
  const ms = parseTime(withColons(unsaved));
  if (!isRefused(ms)) return spelled(ms);
  return refusal ? words.notSaved : "";
}

/** `1 min 23.5 s`, which nobody takes for anything else. */
export function spelled(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  const seconds = common.format.number((ms % 60_000) / 1000, 3).replace(/[.,]?0{0,3}$/, "");
  return words.minutesAndSeconds(minutes, seconds);
}
