import { effect, signal, type Signal } from "@preact/signals";
import { makeNote } from "./storage.ts";

/** Only the controls, while a TV shows the board. */
export const wantsController = remembered("tab", "controller");
export const hidesReactions = remembered("browser", "hide-reactions");

function remembered(scope: "browser" | "tab", name: string): Signal<boolean> {
  const note = makeNote(scope, name, false);
  const preference = signal(note.read());
  effect(() => note.write(preference.value));
  return preference;
}
