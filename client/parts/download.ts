import { spendTap } from "./double-tap.ts";

/** Long enough for any browser to have started on it. */
const KEPT_MS = 60_000;

export function download(fileName: string, type: string, content: string | Blob): void {
  spendTap();
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
