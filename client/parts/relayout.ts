/** Changed words shorter than this, such as a clock's, are not worth measuring the page for. */
const LONG_WORD = /\S{8}/;

/**
 * Calls back, before the next paint, whenever the page may have been laid out anew.
 * @returns a function that stops it
 */
export function watchLayout(onChange: () => void): () => void {
  let request = 0;
  const schedule = (): void => {
    request ||= requestAnimationFrame(() => {
      request = 0;
      onChange();
    });
  };
  const content = new MutationObserver((changes) => {
    if (
      changes.some(
        ({ type, target }) => type !== "characterData" || LONG_WORD.test(target.nodeValue ?? ""),
      )
    )
      schedule();
  });
  content.observe(document.documentElement, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["class", "open"],
  });
  // The reader's text size tells no event, but it changes the size of a rem.
  const rem = document.documentElement.appendChild(document.createElement("div"));
  rem.className = "rem";
  const textSize = new ResizeObserver(schedule);
  textSize.observe(rem);
  addEventListener("resize", schedule);
  document.fonts.addEventListener("loadingdone", schedule);
  return () => {
    cancelAnimationFrame(request);
    content.disconnect();
    textSize.disconnect();
    rem.remove();
    removeEventListener("resize", schedule);
    document.fonts.removeEventListener("loadingdone", schedule);
  };
}
