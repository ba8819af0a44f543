import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { SeatView } from "../../../shared/match/schema.ts";
import { text } from "../../text.ts";

interface Props {
  player: SeatView;
  isDue: boolean;
  children: ComponentChildren;
}

/** Lies over a secret where people share a screen, until the one whose turn it is lifts it. */
export function Cover({ player, isDue, children }: Props): JSX.Element {
  const [isLifted, setLifted] = useState(false);
  if (isDue && isLifted) return <>{children}</>;
  return (
    <div class="cover">
      <p class="hint">{isDue ? text.match.lookAway(player.name) : text.match.covered}</p>
      {isDue && (
        <button type="button" class="main" onClick={() => setLifted(true)}>
          {text.match.liftCover(player.name)}
        </button>
      )}
    </div>
  );
}
