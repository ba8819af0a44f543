import type { JSX } from "preact";
import { SeatTable, type BoardProps } from "#kit/screen";
import { labelAt } from "../rules/on-show.ts";
import type { LostView } from "../rules/view.ts";
import { LabelWords } from "./tag.tsx";
import { words } from "./words.ts";

/** The log holds nobody's words, so the label that it speaks of is read from here. */
export function Panel({ view, seats, mine }: BoardProps<LostView>): JSX.Element {
  const { verdict, scores } = view;
  return (
    <>
      <p aria-live="polite" aria-atomic="true">
        {verdict && <LabelWords at={labelAt(verdict.choice)} />}
      </p>
      <SeatTable
        seats={seats}
        mine={mine}
        headings={[words.points]}
        cells={(seat) => [words.score(scores[seat] ?? 0)]}
      />
    </>
  );
}
