/** The `keyCode` of a key that an input method has taken. */
const TAKEN = 229;

/**
 * Someone who writes Japanese or Chinese confirms each word with Enter, and drops it with Escape.
 * This keeps those presses from every field, form and dialog on the page.
 */
export function leaveKeysToInputMethods(): void {
  addEventListener("keydown", withhold, { capture: true });
}

function withhold(event: KeyboardEvent): void {
  // Safari ends the composition first, and then only the `keyCode` tells.
  // oxlint-disable-next-line typescript/no-deprecated -- nothing has taken its place
  const isTaken = event.isComposing || event.keyCode === TAKEN;
  if (!isTaken || (event.key !== "Enter" && event.key !== "Escape")) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}
