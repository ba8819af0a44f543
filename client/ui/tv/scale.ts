/** Nobody scrolls a TV, so each of its panels is scaled until all that is in it fits. */
import { watchLayout } from "../../parts/relayout.ts";

/** Each fills a cell of a grid. With `--largest`, one may grow past its own size as well. */
const PANELS = ".panel > *, .result, .awards-wing, .side, .sheet, .overlay, .how-to-play";
const SMALLEST = 0.1;
/** From the smallest scale to the largest. */
const STEPS = 128;

/** The room that a panel had, and the height of each thing in it and the length of each text. */
interface Filling {
  room: string;
  needs: number[];
}

const lastSteps = new WeakMap<HTMLElement, number>();
const lastFillings = new WeakMap<HTMLElement, Filling>();

/** @returns a function that stops it */
export function keepPanelsFitted(): () => void {
  return watchLayout(() => document.querySelectorAll<HTMLElement>(PANELS).forEach(fit));
}

function fit(panel: HTMLElement): void {
  const style = getComputedStyle(panel);
  // It is left to screen readers.
  if (style.clipPath === "inset(50%)") return;
  const largest = Number(style.getPropertyValue("--largest")) || 1;
  const fitsAtStep = (step: number): boolean =>
    fitsAt(panel, largest - (largest - SMALLEST) * (1 - step / STEPS));

  // Each try lays the page out, and most changes leave a panel's scale as it was.
  const last = lastSteps.get(panel) ?? STEPS;
  let [fitting, tooLarge] = fitsAtStep(last) ? [last, STEPS + 1] : [0, last];
  if (fitting === STEPS) return;
  if (fitting === last && !mayGrow(lastFillings.get(panel), noteFilling(panel))) return;
  if (fitting === last && !fitsAtStep(last + 1)) tooLarge = last + 1;
  while (tooLarge - fitting > 1) {
    const middle = Math.floor((fitting + tooLarge) / 2);
    if (fitsAtStep(middle)) fitting = middle;
    else tooLarge = middle;
  }
  fitsAtStep(fitting);
  lastSteps.set(panel, fitting);
  noteFilling(panel);
}

function mayGrow(before: Filling | undefined, { room, needs }: Filling): boolean {
  if (before?.room !== room || before.needs.length !== needs.length) return true;
  return before.needs.some((need, at) => (needs[at] ?? 0) < need);
}

function noteFilling(panel: HTMLElement): Filling {
  const filling = { room: `${panel.offsetWidth} ${panel.offsetHeight}`, needs: needsOf(panel) };
  lastFillings.set(panel, filling);
  return filling;
}

function needsOf(part: HTMLElement, needs: number[] = []): number[] {
  const height = part.offsetHeight;
  needs.push(height);
  // It is left to screen readers, as the hundred lines of a log are.
  if (height === 1) return needs;
  for (let node = part.firstChild; node; node = node.nextSibling) {
    if (node instanceof HTMLElement) needsOf(node, needs);
    else if (node instanceof Text) needs.push(node.length);
  }
  return needs;
}

/** The panel is laid out as much larger as it is drawn smaller, so that its lines use the room. */
function fitsAt(panel: HTMLElement, scale: number): boolean {
  const size = scale === 1 ? "" : `${100 / scale}%`;
  const transform = scale === 1 ? "" : `scale(${scale})`;
  Object.assign(panel.style, { width: size, height: size, transform, transformOrigin: "0 0" });
  return panel.scrollWidth <= panel.clientWidth && panel.scrollHeight <= panel.clientHeight;
}
