import { itemAt, range, sum } from "#kit/rules";
import type { SeatLook } from "#kit/screen";
import type { BlackjackView } from "../../rules/schema.ts";
import { railAt, type Box, type Layout } from "./layout.ts";

export interface Place {
  readonly plate: Box;
  /** The felt that the seat's hands share. */
  readonly felt: Box;
}

/** A seat's width is a share of its row: 1, and these on top. */
const CLAIMS = { mine: 0.25, split: 0.24, activeSplit: 0.2 } as const;

/** By seat. Neighbours shuffle along to make room for split hands, but never change rows. */
export function seatPlayers(
  layout: Layout,
  seats: readonly SeatLook[],
  view: BlackjackView,
): Place[] {
  const claimOf = (seat: number): number => {
    const splits = Math.max(0, (view.players[seat]?.hands.length ?? 0) - 1);
    const perSplit = CLAIMS.split + (seat === view.activeSeat ? CLAIMS.activeSplit : 0);
    const extra = splits * perSplit + (itemAt(seats, seat).isMine ? CLAIMS.mine : 0);
    // On a large table, split hands have room to grow towards the dealer instead.
    return 1 + extra * (layout.isCramped ? 1 : 0.4);
  };
  const rows = rowsOf(layout, seats);
  const height = layout.seating.height / rows.length;
  return rows.flatMap((row, number) => {
    const claims = row.map(claimOf);
    const share = layout.seating.width / sum(claims);
    const lift = (rows.length - 1 - number) * height;
    return claims.map((claim, index) => {
      const x = (sum(claims.slice(0, index)) + claim / 2) * share - layout.seating.width / 2;
      return placeAt(layout, x, claim * share, height, lift);
    });
  });
}

/** Of two rows, the one with this screen's seat is the shorter, unless that seat is the middle one. */
function rowsOf({ seating }: Layout, seats: readonly SeatLook[]): number[][] {
  const all = range(seats.length);
  if (seating.rows === 1) return [all];
  const fewer = Math.floor(seats.length / 2);
  const cut = seats.slice(0, fewer).some(({ isMine }) => isMine) ? fewer : seats.length - fewer;
  return [all.slice(0, cut), all.slice(cut)];
}

function placeAt(layout: Layout, x: number, width: number, height: number, lift: number): Place {
  const { plate, isCramped } = layout;
  const gap = plate.height * (isCramped ? 0.14 : 0.2);
  // Measured further out, or the outer cards would lie on the rail where it climbs steeply.
  const outset = isCramped ? 0 : Math.min(width * 0.3, plate.height * 1.4);
  const y = railAt(layout, Math.abs(x) + outset) - lift - gap;
  const bottom = y - plate.height / 2 - gap * 0.7;
  const depth = height - plate.height - gap * 1.6;
  return {
    plate: { x, y, width: Math.round(Math.min(plate.width, width - gap)), height: plate.height },
    felt: { x, y: bottom - depth / 2, width: width - gap, height: depth },
  };
}
