import "./panel.css";
import type { JSX } from "preact";
import type { SpaceRaceView } from "../../../shared/games/space-race/schema.ts";
import { itemAt } from "../../../shared/lists.ts";
import { text } from "../../text.ts";
import { SeatTable } from "../../ui/match/seat-table.tsx";
import type { PanelProps } from "../contract.ts";

const words = text.games["space-race"];

export function Panel({ view, seats, mine }: PanelProps<SpaceRaceView>): JSX.Element {
  const figuresOf = (seat: number): JSX.Element[] => {
    const { square, fuel } = itemAt(view.rockets, seat);
    return [
      <span class="square">{square}</span>,
      <span class="fuel" style={{ "--level": fuel / view.fullTank }}>
        {fuel}
      </span>,
    ];
  };
  return (
    <SeatTable seats={seats} mine={mine} headings={[words.square, words.fuel]} cells={figuresOf} />
  );
}
