/** Controls whose value lives on the server. Each asks as soon as it is changed. */
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { Alert, useAsking, type Asking } from "./ask.tsx";
import { useDraft } from "./draft.ts";

interface SettingProps<Value> {
  label: string;
  hint?: string;
  value: Value;
  /** Without it, the setting can only be read. */
  onChange?: (value: Value) => Promise<unknown>;
}

/** Shows the wanted value while the server is asked, so that a press answers at once. */
export function useSetting<Value>({
  value,
  onChange,
}: Pick<SettingProps<Value>, "value" | "onChange">): [Value, (value: Value) => void, Asking] {
  const asking = useAsking();
  const [wanted, setWanted] = useState(value);
  const change = (next: Value): void => {
    setWanted(next);
    if (onChange) void asking.run(() => onChange(next));
  };
  return [asking.isBusy ? wanted : value, change, asking];
}

export function Switch(props: SettingProps<boolean>): JSX.Element {
  const [isOn, change, { refusal }] = useSetting(props);
  return (
    <Setting {...props} refusal={refusal}>
      {(names) => (
        <input
          {...names}
          type="checkbox"
          role="switch"
          checked={isOn}
          onChange={(event) => change(event.currentTarget.checked)}
        />
      )}
    </Setting>
  );
}

export function Choice(
  props: SettingProps<string> & { choices: readonly (readonly [value: string, label: string])[] },
): JSX.Element {
  const [chosen, change, { refusal }] = useSetting(props);
  return (
    <Setting {...props} refusal={refusal}>
      {(names) => (
        <select {...names} value={chosen} onChange={(event) => change(event.currentTarget.value)}>
          {props.choices.map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Setting>
  );
}

/** Asks on Enter, or when the field is left. A refused number stays there, to be corrected. */
export function NumberSetting(props: SettingProps<string>): JSX.Element {
  const { input, refusal } = useDraft(props.value, props.onChange);
  return (
    <Setting {...props} refusal={refusal}>
      {(names) => <input {...input} {...names} />}
    </Setting>
  );
}

interface RowProps extends Pick<Asking, "refusal"> {
  label: string;
  hint?: string;
  onChange?: unknown;
  children: (names: { id: string; disabled: boolean; "aria-describedby": string }) => JSX.Element;
}

function Setting({ label, hint, onChange, refusal, children }: RowProps): JSX.Element {
  const id = useId();
  return (
    <div class="setting">
      <label for={id}>{label}</label>
      {children({ id, disabled: !onChange, "aria-describedby": `${id}-hint` })}
      {hint && (
        <small class="hint" id={`${id}-hint`}>
          {hint}
        </small>
      )}
      <Alert refusal={refusal} />
    </div>
  );
}
