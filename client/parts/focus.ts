import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** Moves the focus only if it is on nothing that takes keys, so someone who is chatting keeps theirs. */
export function offerFocus(element: HTMLElement | null | undefined): void {
  if (document.activeElement?.matches("body, h1")) element?.focus({ preventScroll: true });
}

/** For the heading of a view that replaces another: whatever had the focus has gone with that one. */
export function useArrival(): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => offerFocus(heading.current), []);
  return heading;
}
