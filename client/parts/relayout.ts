/** Changed words shorter than this, such as a clock's, are not worth measuring the page for. */
const LONG_WORD = /\S{8}/;

const listeners = new WeakMap<Element, () => void>();
/** One for all, so that all have measured before any is rendered again. */
let sizes: ResizeObserver | undefined;

/**
 * Calls back between the next layout and its paint, which saves forcing one, and then whenever the
 * element's size changes. An element has one such watch, which the next replaces.
 * @returns a function that stops it
 */
export function watchSize(element: Element, onSize: () => void): () => void {
  sizes ??= new ResizeObserver((entries) => {
    for (const { target } of entries) listeners.get(target)?.();
  });
  listeners.set(element, onSize);
  sizes.unobserve(element);
  sizes.observe(element);
  return () => sizes?.unobserve(element);
}

/**
 * Calls back, before the next paint, whenever the page may have been laid out anew.
 * @returns a function that stops it
 */
export function watchLayout(onChange: () => void): () => void {
  // The reader's text size tells no event, but it changes the size of a rem.
  const rem = document.documentElement.appendChild(document.createElement("div"));
  rem.className = "rem";
  const unwatch = watchSize(rem, onChange);
  let request = 0;
  // Not at once: a watch that begins while sizes are reported is too late for that frame, and an error.
  const schedule = (): void => {
    request ||= requestAnimationFrame(() => {
      request = 0;
      watchSize(rem, onChange);
    });
  };
  const content = new MutationObserver((changes) => changes.some(mayMoveWords) && schedule());
  content.observe(document.documentElement, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["class", "open"],
  });
  addEventListener("resize", schedule);
  document.fonts.addEventListener("loadingdone", schedule);
  return () => {
    cancelAnimationFrame(request);
    content.disconnect();
    unwatch();
    rem.remove();
    removeEventListener("resize", schedule);
    document.fonts.removeEventListener("loadingdone", schedule);
  };
}

function mayMoveWords({ type, target }: MutationRecord): boolean {
  if (type === "characterData") return LONG_WORD.test(target.nodeValue ?? "");
  return type === "attributes" || !(target instanceof SVGElement);
}
