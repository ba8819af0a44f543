import "./fitted.css";
import type { ComponentChildren, JSX } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { watchSize } from "../../parts/relayout.ts";
import { Exhibits } from "./exhibit.tsx";

/** Only words that nobody would write go below 1 em, and that is better than losing some. */
const SMALLEST = 0.5;
const HALVINGS = 7;
const STEP = 0.98;

interface Props {
  /** In em. */
  largest: number;
  /** It is fitted again when this changes, or what is on show. */
  subject?: string;
  children: ComponentChildren;
}

/** Fills its parent with words, as large as they can be. */
export function Fitted({ largest, subject, children }: Props): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const inside = useRef<HTMLDivElement>(null);
  const exhibits = useContext(Exhibits);
  useLayoutEffect(() => {
    const [box, words] = [frame.current, inside.current];
    if (!box || !words) return undefined;
    return watchSize(box, () => {
      if (box.clientWidth === 0) return;
      words.classList.add("measured");
      fit(words, box, largest);
      words.classList.remove("measured");
    });
  }, [subject, largest, exhibits]);
  return (
    <div class="fitted" ref={frame}>
      <div ref={inside}>{children}</div>
    </div>
  );
}

function fit(words: HTMLElement, frame: HTMLElement, largest: number): void {
  const fitsAt = (size: number, frameScale = 1): boolean => {
    Object.assign(words.style, { fontSize: `${size}em`, width: `${100 * frameScale}%` });
    const [wide, high] = [frame.clientWidth * frameScale, frame.clientHeight * frameScale];
    return words.offsetHeight <= high && words.scrollWidth <= wide + 1;
  };
  // A word is broken only if it is too long for a line of the smallest text.
  words.style.wordBreak = "normal";
  if (fitsAt(largest)) return;
  // Held at its size, it is laid out by itself at each try, and not with the whole page.
  const { width, height } = getComputedStyle(frame);
  Object.assign(frame.style, { width, height, contain: "size layout" });
  const canBeRead = fitsAt(1);
  if (!canBeRead) words.style.wordBreak = "break-word";
  const least = canBeRead ? 1 : SMALLEST;

  // Each new size has a font made and the words shaped, so a larger frame stands in for smaller words.
  let [fitting, tooLarge] = [least, largest];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (fitting + tooLarge) / 2;
    if (fitsAt(largest, largest / middle)) fitting = middle;
    else tooLarge = middle;
  }
  // What is not sized in em does not shrink with the words.
  while (!fitsAt(fitting) && fitting > least) fitting = Math.max(least, fitting * STEP);
  Object.assign(frame.style, { width: "", height: "", contain: "" });
}
