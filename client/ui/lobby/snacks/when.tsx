import "./plan.css";
import type { JSX } from "preact";
import { ROOT } from "../../../address.ts";
import { words } from "./words.ts";

/** The party's date, as a leaf of a calendar. */
export function When({ startsAt, code }: { startsAt: number; code: string }): JSX.Element {
  return (
    <div class="when">
      <p class="leaf" aria-hidden="true">
        <small>{words.month(startsAt)}</small>
        {new Date(startsAt).getDate()}
      </p>
      <div>
        <time dateTime={new Date(startsAt).toISOString()}>{words.when(startsAt)}</time>
        <a href={`${ROOT}api/parties/${code}/calendar.ics`}>{words.calendar}</a>
      </div>
    </div>
  );
}
