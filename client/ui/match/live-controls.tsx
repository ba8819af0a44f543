import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { LiveView, Seat } from "../../../shared/kit/contract.ts";
import { NO_INPUT } from "../../../shared/kit/live/input.ts";
import { itemAt } from "../../../shared/lists.ts";
import type { LiveScreen, BoardProps } from "../../kit/contract.ts";
import { keySetOf, type Stick } from "../../kit/stage/devices.ts";
import { text } from "../../text.ts";
import { Badge } from "../../parts/badge.tsx";

/** How far towards its rim a thumb must go for full speed. */
const FULL_REACH = 0.6;

const TURN_KEYS = {
  any: "← →",
  wasd: "A D",
  arrows: "← →",
  ijkl: "J L",
  tfgh: "F H",
  numpad: "4 6",
};
const TURN_ARROW = "M18 21v-7a5 5 0 0 0-5-5H5M10 4L5 9l5 5";

interface Props {
  screen: LiveScreen;
  panel: BoardProps<LiveView>;
  /** Those at this screen who tap just now. */
  tappers: readonly Seat[];
  thumbs: readonly Stick[];
  /** By player: two buttons in place of the stick. */
  haveButtons: readonly boolean[];
  children: ComponentChildren;
}

/** Whose keys are whose, or on a touch screen a stick or two buttons, and boost, for each player. */
export function LiveControls(props: Props): JSX.Element {
  const { screen, panel, tappers, thumbs, haveButtons, children } = props;
  const { live } = text;
  const { view, options, seats, mine } = panel;
  return (
    <footer class="turn live-controls" data-players={mine.length}>
      {mine.map((seat, player) => {
        const { name, badge, face } = itemAt(seats, seat);
        const owner = <Badge badge={badge} face={face} />;
        const keys = keySetOf(player, mine.length);
        const key = live.boostKeys[keys];
        const tapping = tappers.includes(seat) ? screen.tapping : undefined;
        const button = tapping?.button ?? (screen.hasBoost && live.boost);
        // One who taps has the board to themselves. Several each need a stick for their sight.
        const thumb = tapping && tappers.length === 1 ? undefined : thumbs[player];
        const hasButtons = !tapping && haveButtons[player];
        return (
          <div key={name} class="pilot">
            <p class="keys">
              {owner} <bdi>{name}</bdi> <kbd>{hasButtons ? TURN_KEYS[keys] : live.keys[keys]}</kbd>{" "}
              {hasButtons && <span class="hint">{live.toTurn}</span>}
              {button && <span class="hint">{tapping?.toTap(key) ?? live.toBoost(key)}</span>}
            </p>
            {tapping && (
              <div class="tap-note">
                <tapping.Note {...panel} seat={seat} />
                <Readiness share={tapping.readiness(view, seat, options)} />
              </div>
            )}
            {thumb && hasButtons && <TurnButtons thumb={thumb} owner={owner} />}
            {thumb && !hasButtons && (
              <ThumbStick thumb={thumb} owner={owner} label={tapping ? live.sight : live.stick} />
            )}
            {thumb && button && <BoostButton thumb={thumb} label={button} />}
          </div>
        );
      })}
      {children}
    </footer>
  );
}

function Readiness({ share }: { share: number }): JSX.Element {
  const percent = Math.floor(share * 100);
  return (
    <div
      class="readiness"
      role="progressbar"
      aria-label={text.live.readiness}
      aria-valuenow={percent}
    >
      <div style={{ width: `${percent}%` }} />
    </div>
  );
}

function ThumbStick(props: { thumb: Stick; owner: JSX.Element; label: string }): JSX.Element {
  const { thumb, owner, label } = props;
  const pad = useRef<HTMLDivElement>(null);
  // A stick can be taken away from under a thumb, which then never lets go of it.
  useEffect(() => () => void Object.assign(thumb, NO_INPUT), [thumb]);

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
      aria-label={label}
      ref={pad}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        follow(event);
      }}
      onPointerMove={follow}
      onLostPointerCapture={() => push(0, 0)}
      onContextMenu={(event) => event.preventDefault()}
    >
      {owner}
    </div>
  );
}

type Side = "left" | "right";

function TurnButtons({ thumb, owner }: { thumb: Stick; owner: JSX.Element }): JSX.Element {
  const { current: presses } = useRef({ left: 0, right: 0 });
  useEffect(() => () => void Object.assign(thumb, NO_INPUT), [thumb]);

  function count(side: Side, more: number): void {
    presses[side] += more;
    const [left, right] = [Number(presses.left > 0), Number(presses.right > 0)];
    Object.assign(thumb, { x: right - left, y: left * right });
  }

  const button = (side: Side): JSX.Element => (
    <button
      type="button"
      class={`main turn-button ${side}`}
      aria-label={text.live.turn[side]}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        count(side, 1);
      }}
      onLostPointerCapture={() => afterAFrame(() => count(side, -1))}
      onContextMenu={(event) => event.preventDefault()}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={TURN_ARROW} />
      </svg>
      {owner}
    </button>
  );
  return (
    <>
      {button("left")}
      {button("right")}
    </>
  );
}

function BoostButton({ thumb, label }: { thumb: Stick; label: string }): JSX.Element {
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
      {label}
    </button>
  );
}

/** So that even the quickest tap is there when the devices are next read. */
function afterAFrame(run: () => void): void {
  requestAnimationFrame(() => requestAnimationFrame(run));
}
