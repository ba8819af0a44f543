/** The oldest browsers have no container units, so what has to fit is measured. */
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

export interface Room {
  width: number;
  height: number;
}

/** An element's size in its own em. There is none while it is not laid out. */
export function useRoom(): [RefObject<HTMLDivElement | null>, Room | undefined] {
  const ref = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Room>();
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const measure = (): void => {
      const em = Number.parseFloat(getComputedStyle(element).fontSize);
      const { clientWidth: width, clientHeight: height } = element;
      const now = width > 0 ? { width: width / em, height: height / em } : undefined;
      // An observer also reports the size that it starts with, which is not worth fitting again.
      setRoom((old) => (old?.width === now?.width && old?.height === now?.height ? old : now));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, room];
}

let ruler: CanvasRenderingContext2D | null | undefined;

/** In em. */
export function widthOf(words: string): number {
  if (ruler === undefined) {
    ruler = document.createElement("canvas").getContext("2d");
    if (ruler) ruler.font = `600 100px ${getComputedStyle(document.body).fontFamily}`;
  }
  return (ruler?.measureText(words).width ?? 0) / 100;
}

/** As much of a name as fits in so many em. */
export function shorten(name: string, width: number): string {
  if (widthOf(name) <= width) return name;
  const letters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  const cut = (): string => `${letters.join("").trimEnd()}…`;
  while (letters.length > 1 && widthOf(cut()) > width) letters.pop();
  return cut();
}
