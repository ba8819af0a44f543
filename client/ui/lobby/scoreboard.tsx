import type { JSX } from "preact";
import type { PartyView } from "../../../shared/party/schema.ts";
import { titleOf } from "../../../shared/text/tell/party.ts";
import { ROOT } from "../../address.ts";
import { text } from "../../text.ts";
import { Badge } from "../parts/badge.tsx";
import { useVisit } from "../party-context.ts";

/** It appears with the first game that is over. */
export function Scoreboard(): JSX.Element | null {
  const { scoreboard, history } = useVisit().party;
  const { scores } = text;
  if (history.length === 0) return null;
  return (
    <section class="card scoreboard">
      <h2>{scores.heading}</h2>
      <Scores scoreboard={scoreboard} />
      <details>
        <summary>{scores.played}</summary>
        <ol aria-label={scores.played}>
          {history.toReversed().map(({ id, gameId, title, status, winners }) => (
            <li key={id}>
              <bdi>{titleOf(text, gameId, title)}</bdi>{" "}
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

export function Scores({ scoreboard }: Pick<PartyView, "scoreboard">): JSX.Element {
  const { scores } = text;
  const champions = scoreboard.filter(({ place, points }) => place === 1 && points > 0);
  return (
    <>
      {champions.length > 0 && (
        <p class="winner">{scores.champions(champions.map(({ name }) => name))}</p>
      )}
      <ol aria-label={scores.heading}>
        {scoreboard.map(({ name, badge, points, place }) => (
          <li key={name} class="row">
            <span class="hint place">{text.match.place(place)}</span> <Badge badge={badge} />
            <bdi class="grow">{name}</bdi> <span>{scores.points(points)}</span>
          </li>
        ))}
      </ol>
      <p class="hint">{scores.rule}</p>
    </>
  );
}
