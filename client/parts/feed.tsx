import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { watchSize } from "./relayout.ts";

/** How near the end counts as being there, in pixels. */
const SLACK = 24;

interface Props {
  label: string;
  /** Shown while there are no lines. */
  blank: string;
  children: ComponentChildren[];
}

/** Lines that arrive at the bottom. It keeps up with them, unless the reader has scrolled back. */
export function Feed({ label, blank, children }: Props): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => (ref.current ? stickToEnd(ref.current) : undefined), []);
  return (
    <div class="feed" role="log" aria-label={label} tabIndex={0} ref={ref}>
      {children.length > 0 ? children : <p class="hint">{blank}</p>}
    </div>
  );
}

function stickToEnd(feed: HTMLElement): () => void {
  let isAtEnd = true;
  let lastTop = 0;
  let lastSize = "";
  feed.addEventListener("scroll", () => {
    const isNear = feed.scrollHeight - feed.scrollTop - feed.clientHeight < SLACK;
    // Only going back lets go: new lines can arrive between a jump to the end and its event.
    // Turning a phone moves the lines back too, and that is not the reader's doing.
    if (isNear || (feed.scrollTop < lastTop && sizeOf(feed) === lastSize)) isAtEnd = isNear;
    lastTop = feed.scrollTop;
  });
  const follow = (): void => {
    lastSize = sizeOf(feed);
    if (isAtEnd) feed.scrollTop = feed.scrollHeight;
  };
  const lines = new MutationObserver(() => watchSize(feed, follow));
  lines.observe(feed, { childList: true });
  const unwatch = watchSize(feed, follow);
  return () => {
    lines.disconnect();
    unwatch();
  };
}

function sizeOf({ clientWidth, clientHeight }: HTMLElement): string {
  return `${clientWidth} ${clientHeight}`;
}
