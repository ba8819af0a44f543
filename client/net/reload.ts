/** The page reloads itself when it is out of date, or is stuck with a download that failed. */
import { makeNote } from "../storage.ts";

/** How long a page must have lived to reload again. It triples with each reload, up to the most. */
const REST_MS = { least: 2000, most: 60_000 };
/** How long after a reload a field may appear and still get its text back. */
const DRAFTS_KEPT_MS = 60_000;

const reloadedFor = makeNote("tab", "reloaded-for", "");
const rest = makeNote("tab", "rest", 0);
const drafts = makeNote<[field: string, typed: string][]>("tab", "drafts", []);
/** Those from before the last reload whose fields have not appeared yet. */
const waiting = new Map(drafts.read());
let isReloading = false;

/** Reloads a tab that is older than the server. Only once for a build, lest a cache make it loop. */
export function reloadUnless(build: string): boolean {
  const isCurrent = !build || build === document.documentElement.dataset.build;
  if (isCurrent || reloadedFor.read() === build) return false;
  reloadedFor.write(build);
  reloadKeepingDrafts();
  return true;
}

export function mayReloadAgain(): boolean {
  return performance.now() >= rest.read();
}

export function reloadKeepingDrafts(): void {
  if (isReloading) return;
  isReloading = true;
  rest.write(Math.min(REST_MS.most, Math.max(REST_MS.least, 3 * rest.read())));
  // At the last moment, as typing goes on while the new page is fetched.
  addEventListener("pagehide", () => {
    const typedIn = textFields().filter(({ value, defaultValue }) => value !== defaultValue);
    drafts.write([...waiting, ...typedIn.map((it): [string, string] => [nameOf(it), it.value])]);
  });
  location.reload();
}

/** Puts what was typed before the reload back, as each field appears. */
export function restoreDrafts(): void {
  if (waiting.size === 0) return;
  drafts.write([]);
  const observer = new MutationObserver(() => {
    for (const field of textFields()) {
      const typed = waiting.get(nameOf(field));
      waiting.delete(nameOf(field));
      if (typed === undefined || typed === field.value) continue;
      field.value = typed;
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
  });
  observer.observe(document.body, { childList: true, subtree: true });
  setTimeout(() => {
    observer.disconnect();
    waiting.clear();
  }, DRAFTS_KEPT_MS);
}

function textFields(): HTMLInputElement[] {
  const inputs = Array.from(document.querySelectorAll("input"));
  return inputs.filter(({ type, readOnly }) => type === "text" && !readOnly);
}

function nameOf(field: HTMLInputElement): string {
  return [field.form?.className, field.name, field.getAttribute("aria-label")].join();
}
