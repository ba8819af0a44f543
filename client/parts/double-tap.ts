/**
 * The second half of a double tap must not press whatever the first half put under the finger.
 * A control that stays as it was can be pressed as fast as anybody likes, unless its tap is spent.
 */

/** Half a second is the usual limit of a double click. It runs from one release to the next press. */
export const DOUBLE_TAP_MS = 550;
/** How far a thumb drifts between the two. */
export const DRIFT_PX = 30;

/** A page that shifts by itself does so by a row or two. Further, and somebody has scrolled it. */
const SCROLLED_PX = 150;

const CONTROLS = "button, a, input, select, summary, label";
const AROUND = [-DRIFT_PX, 0, DRIFT_PX];

interface Tap {
  at: number;
  x: number;
  y: number;
  control: Element | null;
  meaning: string;
  /** The controls within a drift of it, each with its meaning and its place. */
  neighbours: Map<Element | null, string>;
  scrollY: number;
  onPage: Set<Element | null>;
}

let last: Tap | undefined;

/** For a tap that has done something outside the page, such as saving a file. */
export function spendTap(): void {
  if (last) last.meaning = "spent";
}

/** A control that looks the same for several people says whose it is in `data-acts-for`. */
export function guardAgainstDoubleTaps(): void {
  let pressedAt: number | undefined;

  /** Returns whether the event is of a tap that counts. Keys and scripts have no `detail`. */
  function sift(event: MouseEvent): boolean {
    if (pressedAt === undefined || event.detail === 0) return false;
    if (!last || pressedAt - last.at > DOUBLE_TAP_MS || !isStray(event, last)) return true;
    event.preventDefault();
    event.stopImmediatePropagation();
    return false;
  }

  addEventListener("pointerdown", (event) => (pressedAt = event.timeStamp), true);
  // Or it would still move the focus, away from a question's Cancel.
  addEventListener("mousedown", sift, true);
  addEventListener(
    "click",
    (event) => {
      if (sift(event)) last = noteTap(event);
      // A label passes its click on to its field, and that is no second tap.
      pressedAt = undefined;
    },
    true,
  );
}

function isStray({ clientX, clientY, target }: MouseEvent, first: Tap): boolean {
  if (Math.hypot(clientX - first.x, clientY - first.y) > DRIFT_PX) return false;
  const control = controlOf(target);
  if (control === first.control) return meaningOf(control) !== first.meaning;
  if (Math.abs(scrollY - first.scrollY) > SCROLLED_PX && first.onPage.has(control)) return false;
  return first.neighbours.get(control) !== meaningAndPlaceOf(control);
}

function noteTap({ timeStamp: at, clientX: x, clientY: y, target }: MouseEvent): Tap {
  const control = controlOf(target);
  const near = AROUND.flatMap((across) =>
    AROUND.map((down) => controlOf(document.elementFromPoint(x + across, y + down))),
  );
  const neighbours = new Map(near.filter(Boolean).map((it) => [it, meaningAndPlaceOf(it)]));
  const onPage = new Set(document.querySelectorAll(CONTROLS));
  return { at, x, y, control, meaning: meaningOf(control), neighbours, scrollY, onPage };
}

function controlOf(target: EventTarget | null): Element | null {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

function meaningOf(control: Element | null): string {
  const label = control?.getAttribute("aria-label") ?? control?.textContent;
  return JSON.stringify([label, control?.closest<HTMLElement>("[data-acts-for]")?.dataset.actsFor]);
}

function meaningAndPlaceOf(control: Element | null): string {
  const box = control?.getBoundingClientRect();
  return JSON.stringify([meaningOf(control), box?.x, box?.y]);
}
