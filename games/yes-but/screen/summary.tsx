import "./summary.css";
import type { JSX } from "preact";
import { common, Face, useExhibit, type BoardProps } from "#kit/screen";
import type { ShowView } from "../rules/view.ts";
import { PitchWords } from "./pitch-words.tsx";
import { namesOf, words } from "./words.ts";

/** Each round's funniest. Only the party's members get the words. */
export function Summary({ view, seats }: BoardProps<ShowView>): JSX.Element {
  const hasWords = useExhibit(0) !== undefined && view.beat === "over";
  if (view.prizes.length === 0) return <></>;
  return (
    <section class="yb-summary">
      <h3>{words.funniest}</h3>
      <ul>
        {view.prizes.map(({ round, wits }, at) => (
          <li key={round}>
            {hasWords && <PitchWords at={at} language={view.language} />}
            <p>
              {wits.map((seat) => (
                <Face
                  key={seat}
                  badge={seats[seat]?.badge ?? 0}
                  face={seats[seat]?.face}
                  mood="cheering"
                />
              ))}
              {common.format.names(namesOf(wits, seats))}
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}
