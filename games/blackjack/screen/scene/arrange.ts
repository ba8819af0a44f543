import { itemAt } from "#kit/rules";
import type { SeatLook } from "#kit/screen";
import type { BlackjackView } from "../../rules/schema.ts";
import { stackArt } from "./chip-art.ts";
import { shareFelt } from "./fan.ts";
import { bettingSpotArt } from "./furniture.ts";
import { layDealer, layHand } from "./hands.ts";
import { plateArt } from "./label-art.ts";
import type { Layout } from "./layout.ts";
import { KEYS, LAYERS, place, type Piece } from "./piece.ts";
import { seatPlayers } from "./seating.ts";

/** What the table shows between events. */
export interface Still {
  readonly view: BlackjackView;
  readonly due: readonly number[];
}

export function arrange(layout: Layout, seats: readonly SeatLook[], { view, due }: Still): Piece[] {
  const players = seatPlayers(layout, seats, view).flatMap(({ plate, felt }, seat) => {
    const { chips, hands, insurance } = itemAt(view.players, seat);
    const art = plateArt(itemAt(seats, seat), chips, due.includes(seat), plate);
    const cells = shareFelt(felt, hands.length, layout.widestCard);
    const pieces = [
      place(KEYS.plate(seat), art, plate, LAYERS.plate),
      ...hands.flatMap((hand, number) => {
        const isActive = seat === view.activeSeat && number === view.activeHand;
        return layHand(layout, hand, {
          seat,
          number,
          cell: itemAt(cells, number),
          plate,
          isActive,
        });
      }),
    ];
    if (hands.every(({ cards }) => cards.length === 0)) {
      const radius = Math.round(Math.min(plate.height * 0.85, felt.width * 0.4));
      const at = { x: felt.x, y: felt.y + felt.height / 2 - plate.height * 0.76 };
      pieces.push(place(`${seat}/spot`, bettingSpotArt(radius), at, LAYERS.glow));
    }
    if (insurance > 0) {
      const at = {
        x: plate.x + plate.width / 2 - plate.height * 0.3,
        y: plate.y + plate.height * 0.25,
      };
      const stack = stackArt(insurance, Math.max(18, plate.height * 0.58));
      pieces.push({ ...place(KEYS.insurance(seat), stack, at, LAYERS.chips), source: plate });
    }
    return pieces;
  });
  return [...layDealer(layout, view.dealer), ...players];
}
