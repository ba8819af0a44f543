import "./log.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { sayHeld, type Held, type MatchReport } from "../../shared/match/dev-report.ts";
import { order } from "./reports.ts";

/** How near its end a reader must be for the log to follow. */
const NEAR_END = 30;

export function Log({ match, held }: { match?: MatchReport; held?: Held }): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const isFollowing = useRef(true);
  const lines = match?.log ?? [];
  useLayoutEffect(() => {
    if (isFollowing.current) list.current?.scrollTo(0, list.current.scrollHeight);
  });
  return (
    <section class="panel" aria-label="Log">
      <div class="panel-head">
        <h2>Log</h2>
        {match && (
          <span class="hint" title={match.seed}>
            {match.isPaused ? "paused" : match.status} · seed {match.seed.slice(0, 8)}
          </span>
        )}
      </div>
      {held && (
        <p role="status" class={held.why ? "held cut" : "held"}>
          {sayHeld(held)}
        </p>
      )}
      <ol
        class="log"
        ref={list}
        tabIndex={0}
        onScroll={({ currentTarget: it }) => {
          isFollowing.current = it.scrollHeight - it.scrollTop - it.clientHeight < NEAR_END;
        }}
      >
        {lines.map(({ number, who, what, events }) => (
          <li key={number}>
            <button
              type="button"
              title="Go back to before this"
              aria-label={`Go back to before entry ${number}`}
              onClick={() => order("rewind", { entries: number - 1 })}
            >
              {number}
            </button>
            <div>
              <b>{who}</b> <code>{what}</code>
              {events.map((event, at) => (
                <code key={at} class="event">
                  {event}
                </code>
              ))}
            </div>
          </li>
        ))}
      </ol>
      {lines.length === 0 && <p class="hint empty">Nothing has been played yet.</p>}
    </section>
  );
}
