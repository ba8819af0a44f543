import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { onWindow } from "../../stoppable.ts";
import { isShortcut } from "../stage/keys.ts";

interface Props {
  isEnabled: boolean;
  isMain?: boolean;
  isAdvised?: boolean;
  /** A letter or digit that presses it. */
  shortcut?: string;
  onPress: () => void;
  children: ComponentChildren;
}

/** A game's control. While it is off it keeps the focus, so that a keyboard need not find it again. */
export function ActionButton(props: Props): JSX.Element {
  const { isEnabled, isMain, shortcut, onPress, children } = props;
  // Not after the next paint: a quick key would then press it with what was typed before.
  useLayoutEffect(() => {
    return onWindow("keydown", (event) => {
      if (!shortcut || !isShortcut(event, shortcut)) return;
      event.preventDefault();
      if (isEnabled && !event.repeat) onPress();
    });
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
      {shortcut && <kbd aria-hidden="true" data-key={shortcut} />}
    </button>
  );
}
