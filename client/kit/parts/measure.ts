/** The oldest browsers have no container units, so what has to fit is measured. */
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { watchSize } from "../../parts/relayout.ts";

export interface Size {
  width: number;
  height: number;
}

/** An element's size in its own em. There is none while it is not laid out. */
export function useSize(): [RefObject<HTMLDivElement | null>, Size | undefined] {
  const ref = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    return watchSize(element, () => {
      const em = Number.parseFloat(getComputedStyle(element).fontSize);
      const { clientWidth: width, clientHeight: height } = element;
      setSize(width > 0 ? { width: width / em, height: height / em } : undefined);
    });
  }, []);
  return [ref, size];
}

let ruler: CanvasRenderingContext2D | null | undefined;
/** A crowd's names are measured again at every answer. */
const widths = new Map<string, number>();

/** In em. */
export function widthOf(words: string): number {
  if (ruler === undefined) {
    ruler = document.createElement("canvas").getContext("2d");
    if (ruler) ruler.font = `600 100px ${getComputedStyle(document.body).fontFamily}`;
    document.fonts.addEventListener("loadingdone", () => widths.clear());
  }
  const width = widths.get(words) ?? (ruler?.measureText(words).width ?? 0) / 100;
  widths.set(words, width);
  return width;
}

/** As much of a name as fits in so many em. */
export function shorten(name: string, width: number): string {
  if (widthOf(name) <= width) return name;
  const letters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  const cut = (): string => `${letters.join("").trimEnd()}…`;
  while (letters.length > 1 && widthOf(cut()) > width) letters.pop();
  return cut();
}
