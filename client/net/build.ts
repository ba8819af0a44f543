import { makeNote } from "../storage.ts";

const reloadedFor = makeNote("tab", "reloaded-for", "");

/** Reloads a tab that is older than the server. Only once for a build, lest a cache make it loop. */
export function reloadUnless(build: string): boolean {
  const isCurrent = !build || build === document.documentElement.dataset.build;
  if (isCurrent || reloadedFor.read() === build) return false;
  reloadedFor.write(build);
  location.reload();
  return true;
}
