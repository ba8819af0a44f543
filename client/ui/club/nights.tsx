import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useClub } from "./club.ts";
import { Card, ClubLink, Portrait } from "./parts.tsx";
import { namesOf } from "./seasons.tsx";
import { words } from "./words.ts";

const AT_FIRST = 12;
const MORE = 50;

/** It outlasts the list, so that whoever comes back from an old night finds it there. */
const shown = signal(AT_FIRST);

export function Nights(): JSX.Element {
  const { club, personWith } = useClub();
  const left = club.nights.length - shown.value;
  return (
    <Card heading={words.pages.nights}>
      {club.nights.length === 0 && <p class="hint">{words.nights.none}</p>}
      <ol class="club-rows">
        {club.nights.slice(0, shown.value).map((night) => {
          const champions = night.championIds.map(personWith);
          return (
            <li key={night.id}>
              <ClubLink to={`nights/${night.id}`}>
                {champions[0] && <Portrait person={champions[0]} mood="ready" isCrowned />}
                <span class="club-what">
                  <span>
                    {words.day(night.startedAt)}
                    {night.theme !== club.name && <bdi> · {night.theme}</bdi>}
                  </span>
                  {champions.length > 0 && <span class="winner">{namesOf(champions)}</span>}
                  <small class="hint">{words.nights.size(night.games, night.people)}</small>
                </span>
              </ClubLink>
            </li>
          );
        })}
      </ol>
      {left > 0 && (
        <button type="button" onClick={() => (shown.value += MORE)}>
          {words.nights.more(left)}
        </button>
      )}
    </Card>
  );
}
