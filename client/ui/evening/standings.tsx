import "./standings.css";
import type { JSX } from "preact";
import type { EveningView } from "../../../shared/party/schema.ts";
import { badgeLook } from "../../badges.ts";
import { Face } from "../../kit/parts/face.tsx";
import { text } from "../../text.ts";
import { faceOf } from "../../party-faces.ts";
import { Crown } from "../recap/crown.tsx";
import { championsOf, words } from "./words.ts";

type Standing = EveningView["standings"][number];

/** A crowd of equals is named in the heading. */
const MOST_CROWNED = 6;

const pointsBefore = ({ points, gained }: Standing): number => points - gained;

/** Each row slides from where it stood before the latest game. */
export function Standings(props: {
  evening: EveningView;
  most?: number;
  /** Shows a name. */
  tag?: (name: string) => JSX.Element;
}): JSX.Element {
  const { evening, most, tag = (name) => <bdi>{name}</bdi> } = props;
  const rows = evening.standings.slice(0, most);
  const before = rows.toSorted((one, other) => pointsBefore(other) - pointsBefore(one));
  const best = Math.max(1, ...rows.map(({ points }) => points));
  return (
    <ol key={evening.played} class="evening-standings" aria-label={words.standings}>
      {rows.map((row, at) => (
        <li
          key={row.memberId}
          style={{
            "--climb": before.indexOf(row) - at,
            "--share": row.points / best,
            "--share-before": pointsBefore(row) / best,
            "--player": badgeLook(row.badge).colour,
          }}
        >
          {evening.played > 0 && <small>{text.match.place(row.place)}</small>}{" "}
          <Face badge={row.badge} face={faceOf(row)} mood={row.gained > 0 ? "cheering" : "ready"} />
          {tag(row.name)} {row.gained > 0 && <em>{words.gained(row.gained)}</em>}{" "}
          <b>{row.points}</b>
        </li>
      ))}
    </ol>
  );
}

export function Champions({ evening }: { evening: EveningView }): JSX.Element {
  return (
    <div class="champions">
      {championsOf(evening)
        .slice(0, MOST_CROWNED)
        .map(({ memberId, name, badge }) => (
          <div key={memberId}>
            <Crown class="crown" />
            <Face badge={badge} face={faceOf({ name, badge })} mood="cheering" />
          </div>
        ))}
    </div>
  );
}
