import "./seat-table.css";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Seat } from "../../../shared/kit/contract.ts";
import type { Presence, SeatView } from "../../../shared/match/schema.ts";
import { text } from "../../text.ts";
import { Badge } from "../../parts/badge.tsx";
import { AssistMark } from "./assist-mark.tsx";

interface Props {
  seats: readonly SeatView[];
  mine: readonly Seat[];
  /** The game's own columns, which follow the token and the name. */
  headings?: readonly string[];
  cells?: (seat: Seat) => ComponentChildren[];
}

export function SeatTable({ seats, mine, headings = [], cells }: Props): JSX.Element {
  const { match, lobby } = text;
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
        {seats.map((player, seat) => (
          <Row
            key={seat}
            player={player}
            isMine={mine.includes(seat)}
            cells={cells?.(seat) ?? []}
          />
        ))}
      </tbody>
    </table>
  );
}

/** One person's move renders only their row again, if the game's cells are plain words. */
function Row(props: {
  player: SeatView;
  isMine: boolean;
  cells: ComponentChildren[];
}): JSX.Element {
  const { player, isMine, cells } = props;
  return useMemo(
    () => (
      <tr aria-current={player.isDue} class={player.presence === "offline" ? "away" : undefined}>
        <td>
          <Badge badge={player.badge} face={player.face} />
        </td>
        <td>
          <bdi>{player.name}</bdi> <SeatNote player={player} isMine={isMine} />
        </td>
        {cells.map((cell, column) => (
          <td key={column}>{cell}</td>
        ))}
      </tr>
    ),
    [...Object.values<unknown>({ ...player }), isMine, ...cells],
  );
}

/** The one thing most worth knowing about who is in a seat, and their steering assist. */
export function SeatNote(props: { player: SeatView; isMine: boolean }): JSX.Element {
  const { presence, ping, secondsLeft, isDue, hasAssist } = props.player;
  // A live game waits for a seat until it steers. Its player may only be reading how to play.
  const absence = secondsLeft > 0 && !isDue ? text.live.notReady : text.lobby.offline;
  const notes: Record<Presence, string | false> = {
    here: ping > 0 ? text.live.ping(ping) : props.isMine && text.lobby.you,
    offline: props.isMine ? text.lobby.you : absence,
    "stand-in": text.match.standIn,
    bot: text.lobby.bot,
  };
  return (
    <>
      {hasAssist && (
        <>
          <AssistMark />{" "}
        </>
      )}
      {notes[presence] && (
        <span class="tag" data-ping={presence === "here" && ping > 0}>
          {notes[presence]}
        </span>
      )}
    </>
  );
}
