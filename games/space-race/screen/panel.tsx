import "./panel.css";
import { itemAt } from "#kit/rules";
import { SeatTable, type BoardProps } from "#kit/screen";
import type { JSX } from "preact";
import { JUMPS } from "../rules/board.ts";
import type { SpaceRaceView } from "../rules/schema.ts";
import { words } from "./words.ts";

export function Panel({ view, seats, mine }: BoardProps<SpaceRaceView>): JSX.Element {
  const figuresOf = (seat: number): JSX.Element[] => {
    const { square, fuel } = itemAt(view.rockets, seat);
    return [
      <span class="square">
        {square}
        {mine.includes(seat) && <span class="unseen">. {holesAhead(square)}</span>}
      </span>,
      <FuelGauge fuel={fuel} fullTank={view.fullTank} />,
    ];
  };
  return (
    <SeatTable seats={seats} mine={mine} headings={[words.square, words.fuel]} cells={figuresOf} />
  );
}

export function FuelGauge({ fuel, fullTank }: { fuel: number; fullTank: number }): JSX.Element {
  return (
    <span class="fuel" style={{ "--level": fuel / fullTank }}>
      {fuel}
    </span>
  );
}

/** What the board shows of the next roll, for someone who cannot see it. */
function holesAhead(square: number): string {
  return Array.from(JUMPS, ([hole, { to }]) => ({ roll: hole - square, to }))
    .filter(({ roll }) => roll >= 2 && roll <= 12)
    .toSorted((one, other) => one.roll - other.roll)
    .map(({ roll, to }) => words.holeAhead(roll, to))
    .join(" ");
}
