import "./panel.css";
import { itemAt } from "#kit/rules";
import { SeatTable, type BoardProps } from "#kit/screen";
import type { JSX } from "preact";
import { FuelGauge } from "../../screen/panel.tsx";
import type { CupView } from "../rules/cup.ts";
import { FULL_TANK, pointsOf } from "../rules/racer.ts";
import { raceWords, words } from "./words.ts";

export function Panel({ view, seats, mine }: BoardProps<CupView>): JSX.Element {
  const figuresOf = (seat: number): JSX.Element[] => {
    const racer = itemAt(view.racers, seat);
    return [
      <span>{racer.square}</span>,
      <FuelGauge fuel={racer.fuel} fullTank={FULL_TANK} />,
      <b>{pointsOf(racer)}</b>,
    ];
  };
  const headings = [raceWords.square, raceWords.fuel, words.points];
  return (
    <div class="mutiny-table echo-of-board">
      <SeatTable seats={seats} mine={mine} headings={headings} cells={figuresOf} />
    </div>
  );
}
