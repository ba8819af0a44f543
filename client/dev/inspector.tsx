import "./inspector.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MatchReport } from "../../shared/match/dev-report.ts";

/** A list or an object that is shorter stays on one line. */
const ONE_LINE = 36;
const LEVELS_OPEN = 2;

const PARTS = {
  State: ({ state }) => state,
  View: ({ view }) => view,
  Secrets: ({ secrets, seats }) =>
    secrets && Object.fromEntries(seats.map(({ name }, seat) => [name, secrets[seat]])),
  Options: ({ options }) => options,
} satisfies Record<string, (match: MatchReport) => unknown>;

type Part = keyof typeof PARTS;

export function Inspector({ match }: { match?: MatchReport }): JSX.Element {
  const [part, setPart] = useState<Part>("State");
  const value = match && PARTS[part](match);
  return (
    <div class="panel">
      <div class="panel-head parts">
        {(Object.keys(PARTS) as Part[]).map((it) => (
          <button key={it} type="button" aria-pressed={it === part} onClick={() => setPart(it)}>
            {it}
          </button>
        ))}
      </div>
      <section key={part} class="tree" aria-label={part} tabIndex={0}>
        {isBranch(value) ? (
          <Fields of={value} level={1} />
        ) : (
          match && <Leaf value={value ?? null} />
        )}
      </section>
    </div>
  );
}

function Fields({ of, level }: { of: object; level: number }): JSX.Element {
  return (
    <>
      {Object.entries(of).map(([name, value]: [string, unknown]) => (
        <Field key={name} name={name} value={value} level={level} />
      ))}
    </>
  );
}

function Field({
  name,
  value,
  level,
}: {
  name: string;
  value: unknown;
  level: number;
}): JSX.Element {
  const [isOpen, setOpen] = useState(level <= LEVELS_OPEN);
  if (!isBranch(value) || onOneLine(value).length < ONE_LINE) {
    return (
      <p>
        <i>{name}:</i> <Leaf value={value} />
      </p>
    );
  }
  const { length } = Object.keys(value);
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <i>{name}:</i> {Array.isArray(value) ? `[${length}]` : `{${length}}`}
      </summary>
      {isOpen && <Fields of={value} level={level + 1} />}
    </details>
  );
}

function Leaf({ value }: { value: unknown }): JSX.Element {
  return <span class={typeof value}>{onOneLine(value)}</span>;
}

function onOneLine(value: unknown): string {
  if (!isBranch(value)) return JSON.stringify(value ?? null);
  if (Array.isArray(value)) return `[ ${value.map(onOneLine).join(", ")} ]`;
  return `{ ${Object.entries(value)
    .map(([key, item]) => `${key}: ${onOneLine(item)}`)
    .join(", ")} }`;
}

function isBranch(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}
