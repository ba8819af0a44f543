/** The page reloads itself when it is out of date, or is stuck with a download that failed. */
import { makeNote } from "../storage.ts";

/** How long a page must have lived to reload again. It triples each time that a cause comes back. */
const REST_MS = { least: 2000, most: 60_000 };
const CAUSES_KEPT = 20;
/** How long after a reload a field may appear and still get its text back. */
const DRAFTS_KEPT_MS = 60_000;

/** What this tab has reloaded itself for: builds, and failures. */
const causes = makeNote<string[]>("tab", "reloads", []);
const drafts = makeNote<[field: string, typed: string][]>("tab", "drafts", []);
/** Those from before the last reload whose fields have not appeared yet. */
const waiting = new Map(drafts.read());
let isReloading = false;

/** Reloads a tab that is older than the server. Only once for a build, lest a cache make it loop. */
export function reloadUnless(build: string): boolean {
  const isCurrent = !build || build === document.documentElement.dataset.build;
  if (isCurrent || causes.read().includes(build)) return false;
  reloadKeepingDrafts(build);
  return true;
}

/** Does nothing for as long as the page must rest. */
export function reloadOver(failure: string): void {
  const before = causes.read();
  const repeats = before.filter((cause) => cause === failure).length;
  const rest = Math.min(REST_MS.most, REST_MS.least * 3 ** repeats);
  if (before.length === 0 || performance.now() >= rest) reloadKeepingDrafts(failure);
}

function reloadKeepingDrafts(cause: string): void {
  if (isReloading) return;
  isReloading = true;
  causes.write([...causes.read(), cause].slice(-CAUSES_KEPT));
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
