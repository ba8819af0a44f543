import "./fitted.css";
import type { ComponentChildren, JSX } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { Exhibits } from "./exhibit.tsx";
import { useRoom } from "./measure.ts";

/** Only words that nobody would write go below 1 em, and that is better than losing some. */
const SMALLEST = 0.5;
const HALVINGS = 7;

interface Props {
  /** In em. */
  largest: number;
  /** It is fitted again when this changes, or what is on show. */
  subject: string;
  children: ComponentChildren;
}

/** Fills its parent with words, as large as they can be. */
export function Fitted({ largest, subject, children }: Props): JSX.Element {
  const [frame, room] = useRoom();
  const inside = useRef<HTMLDivElement>(null);
  const exhibits = useContext(Exhibits);
  useLayoutEffect(() => {
    if (!frame.current || !inside.current || !room) return;
    inside.current.classList.add("measured");
    fit(inside.current, frame.current, largest);
    inside.current.classList.remove("measured");
  }, [room, subject, largest, exhibits]);
  return (
    <div class="fitted" ref={frame}>
      <div ref={inside}>{children}</div>
    </div>
  );
}

function fit(words: HTMLElement, frame: HTMLElement, largest: number): void {
  const fitsAt = (size: number): boolean => {
    words.style.fontSize = `${size}em`;
    return words.offsetHeight <= frame.clientHeight && words.scrollWidth <= frame.clientWidth + 1;
  };
  // A word is broken only if it is too long for a line of the smallest text.
  words.style.wordBreak = "normal";
  if (fitsAt(largest)) return;
  const canBeRead = fitsAt(1);
  if (!canBeRead) words.style.wordBreak = "break-word";
  let [fitting, tooLarge] = [canBeRead ? 1 : SMALLEST, largest];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (fitting + tooLarge) / 2;
    if (fitsAt(middle)) fitting = middle;
    else tooLarge = middle;
  }
  fitsAt(fitting);
}
