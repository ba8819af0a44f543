/** The manual's own code, so that it is run as it is printed. */
import { readFileSync } from "node:fs";

export function readManual(page: string): string {
  return readFileSync(new URL(`../../docs/${page}`, import.meta.url), "utf8");
}

/** Each block of code that follows a line of file names, once for each name. */
export function listingsIn(page: string): { path: string; code: string }[] {
  const blocks = readManual(page).matchAll(/^(`.+`):\n\n```\w+\n([^]*?)^```$/gm);
  return [...blocks].flatMap(([, names = "", code = ""]) =>
    quotedIn(names).map((path) => ({ path, code })),
  );
}

export function quotedIn(markdown: string): string[] {
  return Array.from(markdown.matchAll(/`([^`]+)`/g), ([, quoted = ""]) => quoted);
}
