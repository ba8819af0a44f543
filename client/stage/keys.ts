/** Whether a key is meant for a field or a dialog, and so must not steer the game. */
export function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.closest("input, textarea, select, dialog") !== null;
}
