import "./seasons.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ClosedSeason } from "../../../shared/club/view.ts";
import { itemAt } from "../../../shared/lists.ts";
import { Confirm } from "../../parts/confirm.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { makeNote } from "../../storage.ts";
import { text } from "../../text.ts";
import { Confetti } from "../party/result.tsx";
import { MOST_CROWNED } from "../recap/crown.tsx";
import { useClub } from "./club.ts";
import { Card, Portrait } from "./parts.tsx";
import { words } from "./words.ts";

/** By club: how many of its crownings this browser has seen. */
const seen = makeNote<Record<string, number>>("browser", "crownings", {});

export function CloseSeason(): JSX.Element {
  const { club, act } = useClub();
  // Fixed as the question opens, so that its answer cannot close the season after.
  const [season, setSeason] = useState<number>();
  return (
    <>
      <button type="button" onClick={() => setSeason(club.seasons.length + 1)}>
        {words.seasons.close}
      </button>
      {season && (
        <Confirm
          question={words.seasons.question(season)}
          ask={() => act("close-season", { season })}
          onClose={() => setSeason(undefined)}
        />
      )}
    </>
  );
}

export function Champions(): JSX.Element | null {
  const { club, personWith } = useClub();
  const [shown, show] = useState<number>();
  if (club.seasons.length === 0) return null;
  const plaques = club.seasons.map((season, at) => {
    const champions = onStep(season, 1).map(({ personId }) => personWith(personId));
    return (
      <li key={at}>
        <button type="button" aria-haspopup="dialog" onClick={() => show(at + 1)}>
          {champions[0] && <Portrait person={champions[0]} mood="ready" isCrowned />}
          <b translate={false}>{namesOf(champions)}</b>
          <small>{words.table.season(at + 1)}</small>
          <small>{words.day(season.closedAt)}</small>
        </button>
      </li>
    );
  });
  return (
    <Card heading={words.seasons.heading}>
      <ul class="club-plaques">{plaques.toReversed()}</ul>
      {shown && <Crowning number={shown} onClose={() => show(undefined)} />}
    </Card>
  );
}

/** Every member gets the crowning once: as it happens, or at their next visit. */
export function NewCrown(): JSX.Element | null {
  const { id, seasons } = useClub().club;
  const [known, setKnown] = useState(seen.read()[id] ?? seasons.length);
  useEffect(() => seen.write({ ...seen.read(), [id]: seasons.length }), [seasons.length]);
  if (seasons.length <= known) return null;
  return <Crowning number={seasons.length} onClose={() => setKnown(seasons.length)} />;
}

function Crowning({ number, onClose }: { number: number; onClose: () => void }): JSX.Element {
  const { club, personWith } = useClub();
  const season = itemAt(club.seasons, number - 1);
  const champions = onStep(season, 1).map(({ personId }) => personWith(personId));
  const steps = [1, 2, 3].flatMap((place) => {
    const step = onStep(season, place);
    const people = step.map(({ personId }) => personWith(personId));
    return step[0] ? { place, people, points: step[0].points } : [];
  });
  const title = words.seasons.crowned(number, champions.length);
  return (
    <Dialog title={title} class="club-crowning" onClose={onClose}>
      {champions.length > 0 && <Confetti />}
      <strong translate={false}>{namesOf(champions)}</strong>
      <div class="club-podium" aria-hidden="true">
        {steps.map(({ place, people }) => (
          <div
            key={place}
            data-place={place}
            style={{ "--abreast": Math.min(people.length, MOST_CROWNED) }}
          >
            <div>
              {people.slice(0, MOST_CROWNED).map((person) => (
                <Portrait key={person.id} person={person} isCrowned={place === 1} />
              ))}
            </div>
            <p>{place}</p>
          </div>
        ))}
      </div>
      <ol>
        {steps.map(({ place, people, points }) => (
          <li key={place}>
            {text.match.place(place)}: {text.format.names(people.map(({ name }) => name))}{" "}
            {points > 0 && <span class="hint">{text.scores.points(points)}</span>}
          </li>
        ))}
      </ol>
      {number === club.seasons.length && <p class="hint">{words.seasons.next(number + 1)}</p>}
    </Dialog>
  );
}

function onStep({ podium }: ClosedSeason, place: number): ClosedSeason["podium"] {
  return podium.filter((it) => it.place === place);
}

export function namesOf(people: readonly { name: string }[]): string {
  const [first, ...others] = people.map(({ name }) => name);
  if (first === undefined) return words.seasons.nobody;
  return others.length < MOST_CROWNED - 1
    ? text.format.names([first, ...others])
    : `${text.format.names([first])} ${words.seasons.more(others.length)}`;
}
