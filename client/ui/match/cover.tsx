import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { SeatView } from "../../../shared/match/schema.ts";
import { Badge } from "../../parts/badge.tsx";
import { text } from "../../text.ts";

interface Props {
  player: SeatView;
  isDue: boolean;
  /** The controls without their secret. Unseen, they keep the board from changing size. */
  blank: ComponentChildren;
  onLifted: () => void;
  children: ComponentChildren;
}

/** Lies over a secret where people share a screen, until the one whose turn it is lifts it. */
export function Cover({ player, isDue, blank, onLifted, children }: Props): JSX.Element {
  const [isLifted, setLifted] = useState(false);
  useEffect(() => {
    if (isLifted) onLifted();
  }, [isLifted]);
  // The device may change hands in a pause.
  useEffect(() => setLifted(false), [isDue]);
  if (isDue && isLifted) return <>{children}</>;
  return (
    <div class="covered">
      <div class="cover">
        {isDue && <Badge badge={player.badge} face={player.face} />}
        <p class="hint">{isDue ? text.match.lookAway(player.name) : text.match.covered}</p>
        {isDue && (
          <button type="button" class="main" onClick={() => setLifted(true)}>
            {text.match.liftCover(player.name)}
          </button>
        )}
      </div>
      <div class="blank">{blank}</div>
    </div>
  );
}
