import "./controls.css";
import type { JSX } from "preact";
import type { OptionRange } from "../../shared/kit/options.ts";
import type { MatchReport, Setup, TableReport } from "../../shared/match/dev-report.ts";
import { language } from "./frames.ts";
import { order } from "./reports.ts";

interface Props {
  setup: Setup;
  table: TableReport;
  match: MatchReport | undefined;
}

export function Controls({ setup, table, match }: Props): JSX.Element {
  const { phones, bots, mode, options } = setup;
  const { minPlayers, maxPlayers, hasBots, modes, languages } = table;
  const ranges = Object.entries(table.optionRanges);
  const choose = (key: string, typed: string): void => {
    // A preset undoes what was chosen before it, so the order counts.
    const { [key]: _was, ...others } = options;
    order("deal", { options: { ...others, [key]: typed } });
  };
  return (
    <div class="controls">
      <Stepper
        thing="phone"
        label="Phones"
        value={phones}
        min={hasBots ? 1 : minPlayers}
        max={maxPlayers}
        onChange={(it) => order("deal", { phones: it })}
      />
      {hasBots && (
        <Stepper
          thing="bot"
          label="Bots"
          value={bots}
          min={Math.max(0, minPlayers - phones)}
          max={maxPlayers - phones}
          onChange={(it) => order("deal", { bots: it })}
        />
      )}
      {modes.length > 0 && (
        <Choice
          label="Mode"
          value={mode}
          choices={modes}
          onChange={(it) => order("deal", { mode: it, options: {} })}
        />
      )}
      {ranges.length > 0 && (
        <details class="options">
          <summary class="button">Options</summary>
          <div>
            {ranges.map(([key, range]) => (
              <Option
                key={key}
                name={key}
                range={range}
                value={match?.options[key] ?? options[key]}
                onChange={(it) => choose(key, it)}
              />
            ))}
          </div>
        </details>
      )}
      {languages.length > 1 && (
        <Choice
          label="Language"
          value={language.value}
          choices={languages}
          onChange={(it) => (language.value = it)}
        />
      )}
      <button
        type="button"
        class="pause"
        aria-disabled={match?.status !== "playing"}
        onClick={() => match?.status === "playing" && order("pause", { on: !match.isPaused })}
      >
        {match?.isPaused ? "Resume" : "Pause"}
      </button>
      <button type="button" class="main" onClick={() => order("deal", {})}>
        New match
      </button>
    </div>
  );
}

interface StepperProps {
  thing: string;
  label: string;
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
}

function Stepper({ thing, label, value, min, max, onChange }: StepperProps): JSX.Element {
  const step = (to: number, name: string, sign: string): JSX.Element => {
    const isOff = to < min || to > max;
    return (
      <button
        type="button"
        aria-label={name}
        aria-disabled={isOff}
        onClick={() => isOff || onChange(to)}
      >
        {sign}
      </button>
    );
  };
  return (
    <div class="stepper" role="group" aria-label={label}>
      <span>{label}</span>
      {step(value - 1, `One ${thing} fewer`, "−")}
      <b>{value}</b>
      {step(value + 1, `One ${thing} more`, "+")}
    </div>
  );
}

interface ChoiceProps {
  label: string;
  value: string;
  choices: readonly string[];
  onChange: (value: string) => void;
}

function Choice({ label, value, choices, onChange }: ChoiceProps): JSX.Element {
  return (
    <label>
      <span>{label}</span>
      <select value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {choices.map((it) => (
          <option key={it} value={it}>
            {it}
          </option>
        ))}
      </select>
    </label>
  );
}

interface OptionProps {
  name: string;
  range: OptionRange;
  value: unknown;
  onChange: (typed: string) => void;
}

function Option({ name, range, value, onChange }: OptionProps): JSX.Element {
  if (range.kind !== "count") {
    const choices = range.kind === "choice" ? range.choices : ["true", "false"];
    return <Choice label={name} value={String(value)} choices={choices} onChange={onChange} />;
  }
  return (
    <label>
      <span>{name}</span>
      <input
        key={String(value)}
        type="number"
        required
        min={range.min}
        max={range.max}
        defaultValue={String(value)}
        onChange={({ currentTarget: field }) => field.reportValidity() && onChange(field.value)}
      />
    </label>
  );
}
