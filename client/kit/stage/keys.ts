const NOT_LATIN = /(?!\p{Script=Latin})[\p{L}\p{M}]/u;
// Safari 15.0 lacks the first, but there a click gives a button no focus either.
const TABBED_TO = CSS.supports("selector(:focus-visible)") ? ":focus-visible" : ":focus";

/** Whether a key is meant for a field or a dialog, and so must not steer the game. */
export function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.closest("input, textarea, select, dialog") !== null;
}

export function isModified({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

/** Whether the keyboard has been used to reach a button or a link, which Space or Enter will press. */
export function isOnButton(): boolean {
  return document.querySelector(`button${TABBED_TO}, a${TABBED_TO}`) !== null;
}

/**
 * The letter that a key types, wherever AZERTY or Dvorak has put it. A layout of another script
 * types no Latin letters, and its keys go by those of QWERTY, which are printed beside its own.
 */
export function letterOf({ key, code }: KeyboardEvent): string {
  return (NOT_LATIN.test(key) ? code.replace(/^Key/, "") : key).toLowerCase();
}

/** A field for a whole number has no use for letters, so shortcuts work from inside it. */
export function isShortcut(event: KeyboardEvent, letter: string): boolean {
  const { target } = event;
  const isInNumber =
    target instanceof Element && target.matches('.controls input[inputmode="numeric"]');
  return (isInNumber || !isTyping(event)) && !isModified(event) && letterOf(event) === letter;
}
