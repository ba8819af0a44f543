import type { JSX, TargetedPointerEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { LiveView, Seat } from "../../../shared/kit/contract.ts";
import { itemAt } from "../../../shared/lists.ts";
import { badgeLook } from "../../badges.ts";
import type { BoardProps, Tapping } from "../../kit/contract.ts";
import { watchResizing } from "../../kit/stage/resizing.ts";
import type { Sights } from "./live-sights.ts";

/** A sight is drawn 100 across, and shown at this share of the area's width. */
const SIGHT_SHARE = 0.09;
const HAIRS = "M0-50v22M0 50v-22M-50 0h22M50 0h-22";

interface Props {
  tapping: Tapping;
  panel: BoardProps<LiveView>;
  /** Those at this screen who tap just now. */
  tappers: readonly Seat[];
  sights: Sights;
  /** Otherwise it shows the game's map. */
  isOverBoard: boolean;
  onTap: () => void;
}

/** What is tapped or clicked, with a sight for each who aims. It works in the crafts' units. */
export function TapSurface(props: Props): JSX.Element {
  const { tapping, panel, tappers, sights, isOverBoard, onTap } = props;
  const { view, options, seats } = panel;
  const host = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = host.current;
    if (!element) return undefined;
    const lifetime = new AbortController();
    const measure = (): void =>
      setSize({ width: element.clientWidth, height: element.clientHeight });
    measure();
    watchResizing(element, lifetime.signal, measure);
    return () => lifetime.abort();
  }, []);

  const area = tapping.areaOf(view, options, size);
  sights.area = area;
  const readinessOf = (seat: Seat): number => tapping.readiness(view, seat, options);

  function tap({ currentTarget, clientX, clientY }: TargetedPointerEvent<SVGSVGElement>): void {
    const toArea = currentTarget.getScreenCTM()?.inverse();
    // Nothing tells whose finger it is, so it counts for whoever is readiest.
    const [seat] = tappers.toSorted((one, other) => readinessOf(other) - readinessOf(one));
    if (seat === undefined) return;
    sights.tap(seat, new DOMPoint(clientX, clientY).matrixTransform(toArea));
    onTap();
  }

  return (
    <div class="tap-surface" role="application" aria-label={tapping.surfaceName} ref={host}>
      <svg
        viewBox={`${area.x} ${area.y} ${area.width} ${area.height}`}
        aria-hidden="true"
        onPointerDown={tap}
        onContextMenu={(event) => event.preventDefault()}
      >
        {!isOverBoard && <tapping.Map {...panel} />}
        {tappers.map((seat) => (
          <Crosshair
            key={seat}
            sights={sights}
            seat={seat}
            badge={itemAt(seats, seat).badge}
            scale={(area.width * SIGHT_SHARE) / 100}
            readiness={readinessOf(seat)}
          />
        ))}
      </svg>
    </div>
  );
}

interface CrosshairProps {
  sights: Sights;
  seat: Seat;
  badge: number;
  scale: number;
  readiness: number;
}

/** A part of its own, so that only it is rendered for each frame in which it moves. */
function Crosshair({ sights, seat, badge, scale, readiness }: CrosshairProps): JSX.Element | null {
  const sight = sights.all.value.get(seat);
  if (!sight) return null;
  return (
    <g class="sight" transform={`translate(${sight.x} ${sight.y}) scale(${scale})`}>
      <g key={sight.taps} stroke={badgeLook(badge).colour} opacity={readiness < 1 ? 0.6 : 1}>
        <path class="outline" d={HAIRS} />
        <circle class="outline" r="36" />
        <path d={HAIRS} />
        <circle r="36" pathLength={1} stroke-dasharray={`${readiness} 1`} transform="rotate(-90)" />
      </g>
    </g>
  );
}
