import "./skip.css";
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { DemoProps } from "./demo.tsx";
import { words } from "./words.ts";

/** A player's phone during a demonstration. One press speaks for everybody at this screen. */
export function Skip({ connection }: DemoProps): JSX.Element {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  const { ready = [], present = [] } = connection.link.state.value?.demo ?? {};
  const hasPressed = connection.mine.every((seat) => ready.includes(seat));
  const skip = (): void => {
    for (const seat of connection.mine) void connection.linkOf(seat)?.request("skip-demo", {});
  };
  return (
    <dialog class="demo-skip" ref={dialog} aria-labelledby={id} onCancel={skip}>
      <svg viewBox="0 0 120 100" aria-hidden="true">
        <path d="M44 4l16 14L76 4M34 94l6-12m46 12-6-12" fill="none" stroke="#8079c4" />
        <rect x="8" y="18" width="104" height="66" rx="12" fill="#ffb547" stroke="#8079c4" />
        {[44, 76].map((x) => (
          <g key={x}>
            <circle cx={x} cy="46" r="12" fill="#fff" />
            <circle cx={x} cy="41" r="5" fill="#14122e" />
          </g>
        ))}
        <path d="M50 66q10 9 20 0" fill="none" stroke="#14122e" />
      </svg>
      <h2 id={id}>{words.lookUp}</h2>
      <p>{hasPressed ? words.waiting : words.why}</p>
      <button
        type="button"
        class={hasPressed ? undefined : "main"}
        aria-pressed={hasPressed}
        onClick={skip}
      >
        {words.skip}
        <span class="demo-count" aria-live="polite">
          {words.count(ready.length, present.length)}
        </span>
      </button>
    </dialog>
  );
}
