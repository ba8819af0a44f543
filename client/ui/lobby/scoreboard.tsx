import type { JSX } from "preact";
import { ROOT } from "../../address.ts";
import { titleOf } from "../../catalog.ts";
import { Icon } from "../../parts/icon.tsx";
import { text } from "../../text.ts";
import { Prophets } from "../party/prophets.tsx";
import { Scores } from "../party/scores.tsx";
import { useVisit } from "../party/visit.ts";
import { RecapButton } from "../recap/button.tsx";
import { CorrectResult } from "../table-top/winners.tsx";

export function Scoreboard(): JSX.Element {
  const { party } = useVisit();
  const { scoreboard, prophets, history } = party;
  const { scores } = text;
  if (history.length === 0)
    return (
      <p class="card hint no-scores">
        <Icon name="scores" />
        {scores.none}
      </p>
    );
  return (
    <section class="card scoreboard">
      <h2>{scores.heading}</h2>
      <Scores {...party} />
      <Prophets prophets={prophets} />
      {scoreboard.length > 0 && <RecapButton />}
      <CorrectResult />
      <details>
        <summary>{scores.played}</summary>
        <ol aria-label={scores.played}>
          {history.toReversed().map(({ id, gameId, title, mode, status, winners }) => (
            <li key={id}>
              <bdi>{titleOf(gameId, title, mode)}</bdi>{" "}
              <span class="hint">
                {status === "finished" ? text.lobby.winners(winners) : scores.endedEarly}
              </span>{" "}
              {!title && (
                <a href={`${ROOT}watch/${id}`} target="_blank" rel="noreferrer">
                  {text.replay.heading}
                </a>
              )}
            </li>
          ))}
        </ol>
      </details>
    </section>
  );
}
