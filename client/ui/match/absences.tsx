/** What being away looks like in a turn game: to the others, and to whoever comes back. */
import type { JSX } from "preact";
import type { Seat } from "../../../shared/kit/contract.ts";
import type { SeatView } from "../../../shared/match/schema.ts";
import type { TurnScreen } from "../../kit/contract.ts";
import type { TurnMarks } from "../../net/turn-marks.ts";
import type { Playback } from "../../kit/stage/playback.ts";
import { text } from "../../text.ts";
import { Feed } from "../../parts/feed.tsx";
import { Icon } from "../../parts/icon.tsx";

/** A phone has no room for a game's table of players, and a controller shows none. */
export function Absences(props: {
  seats: readonly SeatView[];
  mine: readonly Seat[];
}): JSX.Element {
  const others = props.seats.filter((_, seat) => !props.mine.includes(seat));
  const notes = Object.entries({ offline: text.lobby.offline, "stand-in": text.match.standIn });
  return (
    <div class="absences" aria-live="polite">
      {notes.map(([presence, note]) => {
        const names = others.filter((it) => it.presence === presence).map(({ name }) => name);
        return (
          names.length > 0 && (
            <p key={presence}>
              <span class="tag">{note}</span> {text.format.names(names)}
            </p>
          )
        );
      })}
    </div>
  );
}

interface MissedProps {
  marks: TurnMarks;
  playback: Playback;
  screen: TurnScreen;
}

/** The lines of the game log about a seat, from the first move that was made for it. */
export function MissedMoves({ marks, playback, screen }: MissedProps): JSX.Element | null {
  const missed = marks.missedSince.value;
  const { seats, view } = playback.shown.value;
  // Then a move is nobody's own, and a friend's press is no news.
  if (missed.size === 0 || screen.isOneForAll?.(view)) return null;

  const names = seats.map(({ name }) => name);
  const lines = playback.log.value.flatMap(({ number, event }) => {
    const since = "seat" in event ? missed.get(Number(event.seat)) : undefined;
    const words = since !== undefined && number >= since && screen.tell(event, names);
    return words ? [<p key={number}>{words}</p>] : [];
  });
  if (lines.length === 0) return null;
  return (
    <div class="missed-moves">
      <div>
        <b>{text.match.playedForYou}</b>
        <Feed label={text.match.playedForYou} blank="">
          {lines}
        </Feed>
      </div>
      <button
        type="button"
        class="round"
        aria-label={text.lobby.dismiss}
        onClick={() => missed.forEach((_, seat) => marks.catchUp(seat, { isAnswered: false }))}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}
