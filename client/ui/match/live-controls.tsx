import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { SeatView } from "../../../shared/match/schema.ts";
import { keySetOf, type Stick } from "../../kit/stage/devices.ts";
import { text } from "../../text.ts";
import { Badge } from "../../parts/badge.tsx";

/** How far towards its rim a thumb must go for full speed. */
const FULL_REACH = 0.6;

interface Props {
  players: readonly SeatView[];
  thumbs: readonly Stick[];
  hasBoost: boolean;
}

/** Whose keys are whose, or on a touch screen a thumb-stick and a boost button for each player. */
export function LiveControls({ players, thumbs, hasBoost }: Props): JSX.Element {
  const { live } = text;
  return (
    <footer class="turn live-controls" data-players={players.length}>
      {players.map(({ name, badge }, player) => {
        const keys = keySetOf(player, players.length);
        const thumb = thumbs[player];
        return (
          <div key={name} class="pilot">
            <p class="keys">
              <Badge badge={badge} /> <bdi>{name}</bdi> <kbd>{live.keys[keys]}</kbd>{" "}
              {hasBoost && <span class="hint">{live.toBoost(live.boostKeys[keys])}</span>}
            </p>
            {thumb && <ThumbStick thumb={thumb} badge={badge} />}
            {thumb && hasBoost && <BoostButton thumb={thumb} />}
          </div>
        );
      })}
    </footer>
  );
}

function ThumbStick({ thumb, badge }: { thumb: Stick; badge: number }): JSX.Element {
  const pad = useRef<HTMLDivElement>(null);

  // Straight to the element, as a render for every move of a thumb would be wasted.
  function push(x: number, y: number): void {
    const beyond = Math.max(1, Math.hypot(x, y));
    Object.assign(thumb, { x: x / beyond, y: y / beyond });
    pad.current?.style.setProperty("--x", String(thumb.x));
    pad.current?.style.setProperty("--y", String(thumb.y));
  }

  function follow({ pointerId, clientX, clientY }: PointerEvent): void {
    if (!pad.current?.hasPointerCapture(pointerId)) return;
    const { x, y, width } = pad.current.getBoundingClientRect();
    const reach = (width / 2) * FULL_REACH;
    push((clientX - x - width / 2) / reach, (clientY - y - width / 2) / reach);
  }

  return (
    <div
      class="thumb-stick"
      role="application"
      aria-label={text.live.stick}
      ref={pad}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        follow(event);
      }}
      onPointerMove={follow}
      onLostPointerCapture={() => push(0, 0)}
      onContextMenu={(event) => event.preventDefault()}
    >
      <Badge badge={badge} />
    </div>
  );
}

function BoostButton({ thumb }: { thumb: Stick }): JSX.Element {
  return (
    <button
      type="button"
      class="main boost"
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        thumb.boost = true;
      }}
      onLostPointerCapture={() => afterAFrame(() => (thumb.boost = false))}
      onContextMenu={(event) => event.preventDefault()}
    >
      {text.live.boost}
    </button>
  );
}

/** So that even the quickest tap is there when the devices are next read. */
function afterAFrame(run: () => void): void {
  requestAnimationFrame(() => requestAnimationFrame(run));
}
