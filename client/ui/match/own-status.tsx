import "./own-status.css";
import type { JSX } from "preact";
import { itemAt } from "../../../shared/lists.ts";
import type { GameScreen } from "../../kit/contract.ts";
import { Badge } from "../../parts/badge.tsx";
import type { PlayProps } from "./play.ts";
import { usePace } from "./turn-board.tsx";

/** What a controller has in the place of the board. */
export function OwnStatus({ connection, playback, screen }: PlayProps<GameScreen>): JSX.Element {
  const { seats, view } = playback.shown.value;

  // Events still take their time, so that the phone gives nothing away before the TV has shown it.
  usePace(playback, screen);

  return (
    <div class="own-status">
      {connection.mine.map((seat) => {
        const { name, badge, face } = itemAt(seats, seat);
        return (
          <div key={seat}>
            <Badge badge={badge} face={face} />
            <h2 dir="auto">{name}</h2>
            <p>{screen.status?.(view as never, seat) ?? screen.standing?.(view as never, seat)}</p>
          </div>
        );
      })}
    </div>
  );
}
