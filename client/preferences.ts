import { effect, signal, type Signal } from "@preact/signals";
import type { Steering } from "./helm.ts";
import { makeNote } from "./storage.ts";

/** Only the controls, while a TV shows the board. */
export const wantsController = remembered("tab", "controller", false);
export const hidesReactions = remembered("browser", "hide-reactions", false);

/** The names of those who have chosen each, since several people may share a browser. */
const steerers: Record<keyof Steering, Signal<readonly string[]>> = {
  hasButtons: remembered<readonly string[]>("browser", "two-buttons", []),
  hasAssist: remembered<readonly string[]>("browser", "steering-assist", []),
};

export function steeringOf(name: string): Steering {
  return {
    hasButtons: steerers.hasButtons.value.includes(name),
    hasAssist: steerers.hasAssist.value.includes(name),
  };
}

export function chooseSteering(name: string, choice: keyof Steering, isOn: boolean): void {
  const others = steerers[choice].value.filter((it) => it !== name);
  steerers[choice].value = isOn ? [...others, name] : others;
}

function remembered<Value>(scope: "browser" | "tab", name: string, blank: Value): Signal<Value> {
  const note = makeNote(scope, name, blank);
  const preference = signal(note.read());
  effect(() => note.write(preference.value));
  return preference;
}
