export function fillSignalTimeout(): void {
  if (typeof AbortSignal.timeout === "function") return;
  AbortSignal.timeout = (ms) => {
    const timer = new AbortController();
    setTimeout(() => timer.abort(new DOMException("The signal timed out", "TimeoutError")), ms);
    return timer.signal;
  };
}

/** The `signal` option of `addEventListener`, which Chromium ignores before version 90. */
export function fillListenerSignal(): void {
  if (listenersHeedSignals()) return;
  // oxlint-disable-next-line typescript/unbound-method -- It is called on each target in turn.
  const add = EventTarget.prototype.addEventListener;
  EventTarget.prototype.addEventListener = function (this: EventTarget | undefined, ...args) {
    const target = this ?? window;
    const options = args[2];
    const signal = typeof options === "object" ? options?.signal : undefined;
    if (signal?.aborted) return;
    add.apply(target, args);
    signal?.addEventListener("abort", () => target.removeEventListener(...args));
  };
}

function listenersHeedSignals(): boolean {
  const [target, lifetime] = [new EventTarget(), new AbortController()];
  let isHeard = false;
  target.addEventListener("trial", () => (isHeard = true), { signal: lifetime.signal });
  lifetime.abort();
  target.dispatchEvent(new Event("trial"));
  return !isHeard;
}
