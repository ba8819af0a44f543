import "./mistakes.css";
import type { JSX } from "preact";
import type { Mistake } from "../../shared/match/dev-report.ts";

export function Mistakes({ mistakes }: { mistakes: readonly Mistake[] }): JSX.Element | null {
  if (mistakes.length === 0) return null;
  return (
    <div class="mistakes" role="alert" aria-label="Mistakes" tabIndex={0}>
      {mistakes.map(({ message, place }, at) => (
        <article key={at}>
          <h2>{place ? `${place.file}:${place.line}` : "Somewhere in the game"}</h2>
          <p>{message}</p>
          {place && (
            <pre>
              {place.excerpt.map(({ line, code }) => {
                const Line = line === place.line ? "mark" : "span";
                return (
                  <Line key={line} data-line={line}>
                    {code}
                  </Line>
                );
              })}
            </pre>
          )}
        </article>
      ))}
    </div>
  );
}
