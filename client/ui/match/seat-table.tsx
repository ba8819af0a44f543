import "./seat-table.css";
import type { ComponentChildren, JSX } from "preact";
import type { Seat } from "../../../shared/games/contract.ts";
import type { Presence, SeatView } from "../../../shared/match/schema.ts";
import { text } from "../../text.ts";
import { Badge } from "../parts/badge.tsx";

interface Props {
  seats: readonly SeatView[];
  mine: readonly Seat[];
  /** The game's own columns, which follow the token and the name. */
  headings: readonly string[];
  cells: (seat: Seat) => ComponentChildren[];
}

export function SeatTable({ seats, mine, headings, cells }: Props): JSX.Element {
  const { match, lobby } = text;
  const notes: Record<Presence, string | undefined> = {
    here: undefined,
    offline: lobby.offline,
    "stand-in": match.standIn,
    bot: lobby.bot,
  };
  return (
    <table class="seat-table" aria-label={lobby.players} data-crowded={seats.length > 2}>
      <thead>
        <tr>
          {[match.token, match.name, ...headings].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {seats.map(({ name, badge, presence, isDue }, seat) => {
          const note = notes[presence] ?? (mine.includes(seat) ? lobby.you : undefined);
          return (
            <tr key={seat} aria-current={isDue} class={presence === "offline" ? "away" : undefined}>
              <td>
                <Badge badge={badge} />
              </td>
              <td>
                <bdi>{name}</bdi> {note && <span class="tag">{note}</span>}
              </td>
              {cells(seat).map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
