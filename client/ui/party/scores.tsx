import "./scores.css";
import type { ComponentChildren, JSX } from "preact";
import type { PartyView } from "../../../shared/party/schema.ts";
import { text } from "../../text.ts";
import { Badge } from "../../parts/badge.tsx";
import { faceOf } from "../../party-faces.ts";

export function Scores({ scoreboard, evening }: PartyView): JSX.Element {
  const { scores } = text;
  // An evening crowns its own, and counts only its own games.
  const isCrowning = evening.status === "off";
  const champions = scoreboard.filter(({ place, points }) => place === 1 && points > 0);
  return (
    <>
      {isCrowning && champions.length > 0 && (
        <p class="winner">{scores.champions(champions.map(({ name }) => name))}</p>
      )}
      <ol aria-label={scores.heading}>
        {scoreboard.map((score, row) => (
          <Ranked key={row} {...score}>
            {scores.points(score.points)}
          </Ranked>
        ))}
      </ol>
      <p class="hint">{scores.rule}</p>
    </>
  );
}

type RankedProps = Omit<PartyView["scoreboard"][number], "points"> & {
  children: ComponentChildren;
};

export function Ranked({ name, badge, place, hasLeft, children }: RankedProps): JSX.Element {
  return (
    <li class="row">
      <span class="hint place">{text.match.place(place)}</span>{" "}
      <Badge badge={badge} face={faceOf({ name, badge })} />
      <bdi class="grow">{name}</bdi> {hasLeft && <span class="hint">{text.lobby.hasLeft} </span>}
      <span>{children}</span>
    </li>
  );
}
