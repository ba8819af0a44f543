import "./scores.css";
import type { JSX } from "preact";
import type { PartyView } from "../../../shared/party/schema.ts";
import { text } from "../../text.ts";
import { Badge } from "../../parts/badge.tsx";

export function Scores({ scoreboard }: Pick<PartyView, "scoreboard">): JSX.Element {
  const { scores } = text;
  const champions = scoreboard.filter(({ place, points }) => place === 1 && points > 0);
  return (
    <>
      {champions.length > 0 && (
        <p class="winner">{scores.champions(champions.map(({ name }) => name))}</p>
      )}
      <ol aria-label={scores.heading}>
        {scoreboard.map(({ name, badge, points, place, hasLeft }, row) => (
          <li key={row} class="row">
            <span class="hint place">{text.match.place(place)}</span> <Badge badge={badge} />
            <bdi class="grow">{name}</bdi>{" "}
            {hasLeft && <span class="hint">{text.lobby.hasLeft} </span>}
            <span>{scores.points(points)}</span>
          </li>
        ))}
      </ol>
      <p class="hint">{scores.rule}</p>
    </>
  );
}
