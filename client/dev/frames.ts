/** Makes each frame a device of its own, and hears what it throws. */
import { signal, type Signal } from "@preact/signals";
import { order } from "./reports.ts";

const STACK_FRAMES = 50;

export const language: Signal<string> = signal("en");

/** By device. What is chosen on one outlives its frame. */
const storages = new Map<string, Map<string, string>>();

/** @param notes what the page is to find in its storage, as `makeNote` names them */
export function furnish(frame: Window, device: string, code: string, notes: object): void {
  const items = storages.get(device) ?? new Map<string, string>();
  storages.set(device, items);
  for (const [name, value] of Object.entries({ ...notes, language: language.peek() })) {
    items.set(`game-night:${name}`, JSON.stringify(value));
  }
  for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(frame, name, { value: storageOver(items) });
  }

  const { CSSStyleSheet, Error: FrameError, document } = frame as typeof window;
  // A TV opens with "Play!", which would cover the board for two seconds after each edit.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(".on-tv .splash { display: none }");
  document.adoptedStyleSheets = [sheet];

  Object.assign(FrameError, { stackTraceLimit: STACK_FRAMES });
  const told = new Set<string>();
  const tell = (error: unknown): void => {
    const { message = String(error), stack = "" } = Object(error) as Partial<Error>;
    if (!told.has(stack || message)) order("thrown", { code, message, stack });
    told.add(stack || message);
  };
  // One without an error is the browser's own remark, such as of a resize that it has put off.
  frame.addEventListener("error", ({ error }) => error !== null && tell(error));
  frame.addEventListener("unhandledrejection", ({ reason }) => tell(reason));
}

function storageOver(items: Map<string, string>): Storage {
  return {
    get length() {
      return items.size;
    },
    key: (at) => [...items.keys()][at] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
    clear: () => items.clear(),
  };
}
