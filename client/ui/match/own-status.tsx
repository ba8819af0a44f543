import "./own-status.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { itemAt } from "../../../shared/lists.ts";
import type { GameScreen } from "../../games/contract.ts";
import { Badge } from "../parts/badge.tsx";
import type { PlayProps } from "./play.ts";

/** What a controller has in the place of the board. */
export function OwnStatus({ table, playback, screen }: PlayProps<GameScreen>): JSX.Element {
  const { seats, view } = playback.shown.value;

  // Events still take their time, so that the phone gives nothing away before the TV has shown it.
  useEffect(() => {
    if (screen.kind !== "turn") return undefined;
    playback.attach({
      show: () => undefined,
      play: (event) => new Promise((resolve) => setTimeout(resolve, screen.pace(event))),
    });
    return () => playback.attach(undefined);
  }, [playback]);

  return (
    <div class="own-status">
      {table.seats.map((seat) => {
        const { name, badge } = itemAt(seats, seat);
        return (
          <div key={seat}>
            <Badge badge={badge} />
            <h2 dir="auto">{name}</h2>
            <p>{screen.status?.(view as never, seat) ?? screen.standing?.(view as never, seat)}</p>
          </div>
        );
      })}
    </div>
  );
}
