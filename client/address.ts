import { signal, type ReadonlySignal } from "@preact/signals";

/** Where the server's pages start, which behind a proxy may be a sub-path. Ends in a slash. */
export const ROOT = document.baseURI;
// The base arrives relative to the page, and must not move when the page's address does.
document.querySelector("base")?.setAttribute("href", ROOT);

const current = signal(readPath());
addEventListener("popstate", () => (current.value = readPath()));

/** The page's address below the root, in parts: `["p", "BCDFG"]`. */
export const path: ReadonlySignal<string[]> = current;

export function goTo(address: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", ROOT + address);
  current.value = readPath();
  if (!replace) scrollTo(0, 0);
}

function readPath(): string[] {
  return location.pathname.slice(new URL(ROOT).pathname.length).split("/").filter(Boolean);
}
