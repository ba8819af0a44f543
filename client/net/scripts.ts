import { refuse, type Refused } from "../../shared/refusal.ts";
import { ROOT } from "../address.ts";
import { fetchInTime, pageFault } from "./api.ts";
import { reloadOver } from "./reload.ts";

/** Only the words tell it from a script's own TypeError: Chromium's and Firefox's, Safari's, Vite's. */
export const FAILED_DOWNLOAD =
  /dynamically imported module|module script failed|JavaScript MIME type|Unable to preload/;

/**
 * Runs something that imports code on demand. A browser may remember a failed import for as long as
 * the page lives, so one that fails again while the server answers is mended by a reload.
 */
export async function loadCode<Code>(load: () => Promise<Code>): Promise<Code | Refused> {
  for (const isSecondTry of [false, true]) {
    try {
      return await load();
    } catch (error) {
      const message = String(error);
      if (!FAILED_DOWNLOAD.test(message)) return pageFault(error);
      if (!(await isAnswering(/https?:\S+/.exec(message)?.[0] ?? ROOT))) break;
      if (isSecondTry) reloadOver(message);
    }
  }
  return refuse({ code: "unreachable" });
}

/** Nothing imports the first style sheet, so nothing else would miss it. For use in `loadCode`. */
export function requireFirstStyles(): void {
  const token = getComputedStyle(document.documentElement).getPropertyValue("--night");
  if (!token) throw new Error("Unable to preload the first style sheet");
}

/** "Not found" is an answer too: the server has been upgraded, and has a newer page to give. */
async function isAnswering(url: string): Promise<boolean> {
  const response = await fetchInTime(url, { method: "HEAD", cache: "no-store" });
  return response !== undefined && response.status < 500;
}
