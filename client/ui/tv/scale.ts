/** Nobody scrolls a TV, so each of its panels is scaled until all that is in it fits. */
import { watchLayout } from "../../parts/relayout.ts";

/** Each fills a cell of a grid. With `--largest`, one may grow past its own size as well. */
const PANELS = ".panel > *, .result, .awards-wing, .side, .sheet, .overlay, .how-to-play";
const SMALLEST = 0.1;
const HALVINGS = 7;

/** @returns a function that stops it */
export function keepPanelsFitted(): () => void {
  return watchLayout(() => document.querySelectorAll<HTMLElement>(PANELS).forEach(fit));
}

function fit(panel: HTMLElement): void {
  let tooLarge = Number(getComputedStyle(panel).getPropertyValue("--largest")) || 1;
  if (fitsAt(panel, tooLarge)) return;
  let fitting = SMALLEST;
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (fitting + tooLarge) / 2;
    if (fitsAt(panel, middle)) fitting = middle;
    else tooLarge = middle;
  }
  fitsAt(panel, fitting);
}

/** The panel is laid out as much larger as it is drawn smaller, so that its lines use the room. */
function fitsAt(panel: HTMLElement, scale: number): boolean {
  const size = scale === 1 ? "" : `${100 / scale}%`;
  const transform = scale === 1 ? "" : `scale(${scale})`;
  Object.assign(panel.style, { width: size, height: size, transform, transformOrigin: "0 0" });
  return panel.scrollWidth <= panel.clientWidth && panel.scrollHeight <= panel.clientHeight;
}
