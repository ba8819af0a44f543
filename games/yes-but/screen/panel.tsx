import type { JSX } from "preact";
import { SeatTable, type BoardProps } from "#kit/screen";
import type { ShowView } from "../rules/view.ts";
import { PitchWords } from "./pitch-words.tsx";
import { words } from "./words.ts";

/** The log holds nobody's words, so what the controls do not read out is read from here. */
export function Panel({ view, seats, mine }: BoardProps<ShowView>): JSX.Element {
  const isRead = view.beat === "prize" || (view.number > 0 && mine.length === 0);
  return (
    <>
      <p aria-live="polite" aria-atomic="true">
        {isRead && <PitchWords at={0} language={view.language} />}
      </p>
      <SeatTable
        seats={seats}
        mine={mine}
        headings={[words.points]}
        cells={(seat) => [view.points[seat]]}
      />
    </>
  );
}
