/**
 * Keeps the tools below or beside the paper, whichever leaves it larger, and sets its `--side`.
 * CSS could do so only with container units, which the oldest browsers lack.
 */
export function keepArranged(pad: HTMLElement, tools: HTMLElement): () => void {
  function sideWith(place: "below" | "beside"): number {
    pad.dataset.tools = place;
    const { clientWidth: width, clientHeight: height } = pad;
    return place === "below"
      ? Math.min(width, height - tools.offsetHeight)
      : Math.min(height, width - tools.offsetWidth);
  }

  function arrange(): void {
    const side = sideWith(sideWith("below") >= sideWith("beside") ? "below" : "beside");
    pad.style.setProperty("--side", `${Math.max(0, side)}px`);
  }

  arrange();
  const observer = new ResizeObserver(arrange);
  observer.observe(pad);
  return () => observer.disconnect();
}
