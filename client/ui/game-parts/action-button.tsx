import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { isTyping } from "../../stage/keys.ts";

interface Props {
  isEnabled: boolean;
  isMain?: boolean;
  isAdvised?: boolean;
  /** A letter that presses it. */
  shortcut: string;
  onPress: () => void;
  children: ComponentChildren;
}

/** A game's control. While it is off it keeps the focus, so that a keyboard need not find it again. */
export function ActionButton(props: Props): JSX.Element {
  const { isEnabled, isMain, shortcut, onPress, children } = props;
  useEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const isPlain = !event.repeat && !event.ctrlKey && !event.metaKey && !event.altKey;
      if (isEnabled && isPlain && event.key.toLowerCase() === shortcut && !isTyping(event)) {
        onPress();
      }
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
  return (
    <button
      type="button"
      class={isMain ? "main" : undefined}
      data-advised={props.isAdvised}
      aria-disabled={!isEnabled}
      aria-keyshortcuts={shortcut}
      onClick={() => isEnabled && onPress()}
    >
      {children}
      <kbd aria-hidden="true" data-key={shortcut} />
    </button>
  );
}
