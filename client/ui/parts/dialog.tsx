import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { text } from "../../text.ts";
import { AskButton } from "./ask.tsx";
import { Icon } from "./icon.tsx";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. The browser traps the focus, and gives it back. */
export function Dialog({ title, onClose, children }: Props): JSX.Element {
  const id = useId();
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    <dialog class="card" ref={ref} aria-labelledby={id} onClose={onClose}>
      <h2 id={id}>{title}</h2>
      {children}
      <button type="button" class="round close" aria-label={text.match.close} onClick={onClose}>
        <Icon name="close" />
      </button>
    </dialog>
  );
}

interface ConfirmProps extends Omit<Props, "children"> {
  warning: string;
  /** The labels of the two buttons. The harmless one is the main one. */
  no: string;
  yes: string;
  ask: () => Promise<unknown>;
}

/** Before something that cannot be undone. */
export function Confirm({ title, warning, no, yes, ask, onClose }: ConfirmProps): JSX.Element {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{warning}</p>
      <div class="row even">
        <button type="button" class="main" onClick={onClose}>
          {no}
        </button>
        <AskButton ask={ask}>{yes}</AskButton>
      </div>
    </Dialog>
  );
}
