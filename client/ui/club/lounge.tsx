import "./lounge.css";
import type { JSX } from "preact";
import { CopyButton } from "../../parts/copy-button.tsx";
import { Cat, FairyLights, NightWindow } from "../tv/furniture.tsx";
import { useClub } from "./club.ts";
import { Portrait } from "./parts.tsx";
import { Tonight } from "./tonight.tsx";
import { words } from "./words.ts";

const SOFA_SEATS = 5;

/** The club's room: the top of its table on a sofa, and the way into tonight's party. */
export function Lounge(): JSX.Element {
  const { club, personWith } = useClub();
  const members = club.people.filter(({ isMember }) => isMember);
  const top = club.table.slice(0, SOFA_SEATS);
  // The leader sits in the middle.
  const seated = [
    ...top.filter((_, at) => at % 2).toReversed(),
    ...top.filter((_, at) => !(at % 2)),
  ];
  return (
    <header class="club-lounge">
      <FairyLights />
      <h1 dir="auto">{club.name}</h1>
      <p class="hint">{words.tonight.summary(members.length, club.nights.length)}</p>
      <div class="club-room" aria-hidden="true">
        <NightWindow />
        <Lamp />
        <div class="club-sofa">
          {seated.map(({ personId, place, points }) => (
            <Portrait
              key={personId}
              person={personWith(personId)}
              isCrowned={place === 1 && points > 0}
            />
          ))}
        </div>
        <Cat />
      </div>
      <div class="club-way-in">
        <Tonight />
        <CopyButton label={words.tonight.copy} content={`${club.serverUrl}c/${club.id}`} />
      </div>
    </header>
  );
}

function Lamp(): JSX.Element {
  return (
    <svg class="club-lamp" viewBox="0 0 40 120">
      <path d="M20 30v88m-10 0h20" stroke="#8079c4" stroke-width="3" stroke-linecap="round" />
      <path d="M11 3h18l9 28H2z" fill="#ffd98a" />
    </svg>
  );
}
