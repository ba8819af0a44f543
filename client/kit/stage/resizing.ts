/** Calls back whenever the host's size or the pixel ratio changes, until `signal` aborts. */
export function watchResizing(host: HTMLElement, signal: AbortSignal, onChange: () => void): void {
  let { clientWidth: width, clientHeight: height } = host;
  const observer = new ResizeObserver(() => {
    // An observer also reports the size that it starts with.
    if (host.clientWidth === width && host.clientHeight === height) return;
    ({ clientWidth: width, clientHeight: height } = host);
    onChange();
  });
  observer.observe(host);
  signal.addEventListener("abort", () => observer.disconnect());
  watchPixelRatio(signal, onChange);
}

/** A window that is dragged to another monitor keeps its size but not its ratio. */
function watchPixelRatio(signal: AbortSignal, onChange: () => void): void {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
    "change",
    () => {
      onChange();
      watchPixelRatio(signal, onChange);
    },
    { once: true, signal },
  );
}
