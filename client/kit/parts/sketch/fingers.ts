/** Decides which of the pointers on the paper is drawing. */
import { PAPER_SIZE } from "../../../../shared/kit/works.ts";
import { DOUBLE_TAP_MS } from "../../../parts/double-tap.ts";
import { distance, type Point } from "./points.ts";

/** In the paper's units. A touch that has not gone this far may yet be a resting hand. */
const RESTING_DRIFT = 24;

export interface Hand {
  /** If a gesture is under way, it was a resting hand's, and is to be forgotten. */
  begin(point: Point): void;
  move(points: Point[]): void;
  lift(): void;
}

/**
 * One pointer draws at a time. A touch that lies still gives way to a new one or to one that moves,
 * and any touch gives way to a stylus. The size of a touch is no guide: a thumb can be a palm's.
 */
export function watchFingers(paper: HTMLElement, hand: Hand): () => void {
  /** Where each pointer came down that may still come to draw. */
  const starts = new Map<number, Point>();
  let drawer: { id: number; isSure: boolean; isTouch: boolean } | undefined;
  const shownAt = performance.now();

  function placesOf(events: PointerEvent[]): Point[] {
    const { left, top, width } = paper.getBoundingClientRect();
    const scale = PAPER_SIZE / width;
    return events.map(({ clientX, clientY }) => ({
      x: (clientX - left) * scale,
      y: (clientY - top) * scale,
    }));
  }

  function begin({ pointerId: id, pointerType }: PointerEvent, start: Point): void {
    const isTouch = pointerType === "touch";
    drawer = { id, isSure: !isTouch, isTouch };
    hand.begin(start);
  }

  function press(event: PointerEvent): void {
    const [start] = placesOf([event]);
    if (event.button !== 0 || !start) return;
    // Its own earlier release went astray.
    if (drawer?.id === event.pointerId) release(event);
    if (drawer?.isSure && !(drawer.isTouch && event.pointerType === "pen")) return;
    if (drawer?.isSure) hand.lift();
    paper.setPointerCapture(event.pointerId);
    starts.set(event.pointerId, start);
    // It may be the second half of the double tap that brought the paper, so it has to move first.
    if (event.timeStamp - shownAt > DOUBLE_TAP_MS) begin(event, start);
  }

  function move(event: PointerEvent): void {
    const start = starts.get(event.pointerId);
    if (!start) return;
    const coalesced = "getCoalescedEvents" in event ? event.getCoalescedEvents() : [];
    const points = placesOf(coalesced.length > 0 ? coalesced : [event]);
    const isMoving = points.some((point) => distance(start, point) > RESTING_DRIFT);
    if (isMoving && drawer?.id !== event.pointerId && !drawer?.isSure) begin(event, start);
    if (drawer?.id !== event.pointerId) return;
    hand.move(points);
    if (!isMoving) return;
    drawer.isSure = true;
    starts.clear();
    starts.set(drawer.id, start);
  }

  function release({ pointerId }: PointerEvent): void {
    starts.delete(pointerId);
    if (drawer?.id !== pointerId) return;
    drawer = undefined;
    starts.clear();
    hand.lift();
  }

  const stopping = new AbortController();
  const options = { signal: stopping.signal, passive: false };
  paper.addEventListener("pointerdown", press, options);
  paper.addEventListener("pointermove", move, options);
  for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
    paper.addEventListener(type, release, options);
  }
  // Whatever `touch-action` says, Safari has a magnifier and a double tap, and Android a menu.
  for (const type of ["touchstart", "touchmove", "contextmenu", "selectstart"]) {
    paper.addEventListener(type, (event) => event.cancelable && event.preventDefault(), options);
  }
  return () => stopping.abort();
}
