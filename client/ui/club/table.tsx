import type { JSX } from "preact";
import { Badge } from "../../parts/badge.tsx";
import { text } from "../../text.ts";
import { useClub } from "./club.ts";
import { Card, ClubLink } from "./parts.tsx";
import { CloseSeason } from "./seasons.tsx";
import { words } from "./words.ts";

export function SeasonTable(): JSX.Element {
  const { club, isOrganiser, personWith } = useClub();
  const { table } = words;
  const hasBegun = club.table.some(({ played }) => played > 0);
  return (
    <Card heading={table.season(club.seasons.length + 1)}>
      {!hasBegun && <p class="hint">{table.empty}</p>}
      <p class="club-columns hint" aria-hidden="true">
        <span>{table.player}</span>
        <span>{table.rating}</span>
        <span>{table.points}</span>
      </p>
      <ol class="club-rows club-table">
        {club.table.map(({ personId, name, place, points, played, wins, rating }) => (
          <li key={personId} class={personId === club.personId ? "own" : undefined}>
            <ClubLink to={`people/${personId}`}>
              <span class="club-place" data-place={points > 0 ? place : undefined}>
                {hasBegun ? place : "–"}
              </span>
              <Badge badge={personWith(personId).badge} face={personWith(personId).face} />
              <span class="club-what">
                <bdi>{name}</bdi>
                <small class="hint">{table.tally(played, wins)}</small>
              </span>
              <span class="club-figures">
                <span class="hint">
                  <span class="unseen">{table.rating} </span>
                  {text.format.number(rating)}
                </span>
                <b>
                  <span class="unseen">{table.points} </span>
                  {text.format.number(points)}
                </b>
              </span>
            </ClubLink>
          </li>
        ))}
      </ol>
      {isOrganiser && hasBegun && <CloseSeason />}
    </Card>
  );
}
