/** Nobody scrolls a TV, so each of its panels is scaled until all that is in it fits. */
import { watchLayout } from "../../parts/relayout.ts";
import { mendWords } from "../../parts/whole-words.ts";

/** Each fills a cell of a grid. With `--largest`, one may grow past its own size as well. */
const PANELS = ".panel > *, .result, .awards-wing, .side, .sheet, .overlay, .how-to-play";
const SMALLEST = 0.1;
/** From the smallest scale to the largest. */
const STEPS = 128;

const lastSteps = new WeakMap<HTMLElement, number>();

/** @returns a function that stops it */
export function keepPanelsFitted(): () => void {
  return watchLayout(() => {
    const rescaled = [...document.querySelectorAll<HTMLElement>(PANELS)].filter((panel) => {
      const before = panel.style.transform;
      fit(panel, STEPS);
      return panel.style.transform !== before;
    });
    if (rescaled.length === 0) return;
    // Their lines have another length now. Were they to grow again, words could break anew.
    mendWords();
    for (const panel of rescaled) fit(panel, lastSteps.get(panel) ?? STEPS);
  });
}

function fit(panel: HTMLElement, highestStep: number): void {
  const style = getComputedStyle(panel);
  // It is left to screen readers.
  if (style.clipPath === "inset(50%)") return;
  const largest = Number(style.getPropertyValue("--largest")) || 1;
  const fitsAtStep = (step: number): boolean =>
    fitsAt(panel, largest - (largest - SMALLEST) * (1 - step / STEPS));

  // Each try lays the page out, and most changes leave a panel's scale as it was.
  const last = lastSteps.get(panel) ?? STEPS;
  let [fitting, tooLarge] = fitsAtStep(last) ? [last, highestStep + 1] : [0, last];
  if (fitting === highestStep) return;
  if (fitting === last && !fitsAtStep(last + 1)) tooLarge = last + 1;
  while (tooLarge - fitting > 1) {
    const middle = Math.floor((fitting + tooLarge) / 2);
    if (fitsAtStep(middle)) fitting = middle;
    else tooLarge = middle;
  }
  fitsAtStep(fitting);
  lastSteps.set(panel, fitting);
}

/** The panel is laid out as much larger as it is drawn smaller, so that its lines use the room. */
function fitsAt(panel: HTMLElement, scale: number): boolean {
  const size = scale === 1 ? "" : `${100 / scale}%`;
  const transform = scale === 1 ? "" : `scale(${scale})`;
  Object.assign(panel.style, { width: size, height: size, transform, transformOrigin: "0 0" });
  return panel.scrollWidth <= panel.clientWidth && panel.scrollHeight <= panel.clientHeight;
}
