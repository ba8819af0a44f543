/** What a phone lists, and a TV shows one at a time. Their sizes follow the font's. */
import "./cards.css";
import type { JSX } from "preact";
import { Face } from "../../kit/parts/face.tsx";
import { Sketch } from "../../kit/parts/sketch.tsx";
import type { ToldAward, ToldWork } from "./tell.ts";
import { words } from "./words.ts";

/** In letters, of which those of the punch line count double. */
const WORDY = 180;

export function AwardCard({ person, name, line, note }: ToldAward): JSX.Element {
  return (
    <div class="recap-award">
      <Face badge={person.badge} face={person.face} mood="cheering" />
      <div>
        <strong>{name}</strong>
        <bdi>{person.name}</bdi>
        <span>{line}</span>
        <small>{note}</small>
      </div>
    </div>
  );
}

export function WorkCard({
  strokes,
  lead,
  punchLine,
  makers,
  byline,
  praise,
}: ToldWork): JSX.Element {
  return (
    <figure class={lead.length + 2 * punchLine.length > WORDY ? "recap-work wordy" : "recap-work"}>
      {strokes.length > 0 && <Sketch strokes={strokes} label={words.drawing(punchLine)} />}
      <div>
        <blockquote translate={false}>
          {lead && <p dir="auto">{lead}</p>}
          <strong dir="auto">{punchLine}</strong>
        </blockquote>
        <div class="recap-credit">
          {makers.slice(0, 1).map(({ badge, face }) => (
            <Face key={badge} badge={badge} face={face} mood="ready" />
          ))}
          <p>
            <b translate={false}>{byline}</b> <small>{praise}</small>
          </p>
        </div>
      </div>
    </figure>
  );
}
