import type { JSX } from "preact";
import { range, type Seat } from "#kit/rules";
import type { Mood, SeatView } from "#kit/screen";
import { Crowd } from "./crowd.tsx";

/** Everybody, at the counter. Those who have yet to answer are seen to think. */
export function Queue({ seats }: { seats: readonly SeatView[] }): JSX.Element {
  function moodOf(seat: Seat): Mood {
    const { presence, isDue } = seats[seat] ?? {};
    if (presence === "offline") return "asleep";
    return isDue ? "thinking" : "ready";
  }
  return (
    <div class="lp-queue">
      <Crowd who={range(seats.length)} seats={seats} moodOf={moodOf} />
    </div>
  );
}
