import { createPortal, type ComponentChildren, type JSX } from "preact";
import { useId, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { text } from "../text.ts";
import { Icon } from "./icon.tsx";

interface Props {
  title: string;
  /** Makes it a question, which has its own way out among its answers. */
  warning?: string;
  isWide?: boolean;
  class?: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. The browser traps the focus, and gives it back. */
export function Dialog(props: Props): JSX.Element {
  const { title, warning, isWide, onClose, children } = props;
  const id = useId();
  const ref = useRef<HTMLDialogElement>(null);
  // Away from its opener, which may be in a menu that folds and would take the dialog with it.
  const place = useMemo(() => document.createElement("div"), []);
  useLayoutEffect(() => {
    const dialog = ref.current;
    document.body.append(place);
    dialog?.showModal();
    return () => {
      dialog?.close();
      place.remove();
    };
  }, []);
  const isQuestion = warning !== undefined;
  return createPortal(
    <dialog
      class={`${isWide ? "card wide" : "card"} ${props.class ?? ""}`}
      ref={ref}
      role={isQuestion ? "alertdialog" : "dialog"}
      aria-labelledby={id}
      aria-describedby={isQuestion ? `${id}-warning` : undefined}
      onClose={onClose}
    >
      <h2 id={id}>{title}</h2>
      {isQuestion && <p id={`${id}-warning`}>{warning}</p>}
      {children}
      {!isQuestion && (
        <button type="button" class="round close" aria-label={text.match.close} onClick={onClose}>
          <Icon name="close" />
        </button>
      )}
    </dialog>,
    place,
  );
}
