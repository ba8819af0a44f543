/** What the oldest browsers of the browserslist lack, by MDN's compatibility data. */
import { createRequire } from "node:module";
import type { BrowserName, CompatData, Identifier } from "@mdn/browser-compat-data";
import browserslist from "browserslist";

export const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data") as CompatData;

/** Oldest last, so that it is the one that stays. */
export const FLOOR = new Map(
  browserslist().map((browser) => {
    const [name = "", version = ""] = browser.split(" ");
    return [name.replace("ios_saf", "safari_ios") as BrowserName, Number.parseFloat(version)];
  }),
);

/** Whether a browser of the floor lacks a feature. One that MDN does not list is not judged. */
export function isPastFloor(feature: Identifier | undefined, prefix?: string): boolean {
  const { support } = feature?.["__compat"] ?? {};
  if (!support) return false;
  return [...FLOOR].some(
    ([browser, floor]) =>
      ![support[browser] ?? []]
        .flat()
        .filter((it) => !it.flags && !it.alternative_name && (!it.prefix || it.prefix === prefix))
        .some(
          ({ version_added: added, version_removed: removed }) =>
            added && numberOf(added) <= floor && !(removed && numberOf(removed) <= floor),
        ),
  );
}

export function partsOf(feature: Identifier | undefined): [string, Identifier][] {
  return Object.entries(feature ?? {}).filter(([name]) => name !== "__compat") as [
    string,
    Identifier,
  ][];
}

function numberOf(version: string): number {
  return Number.parseFloat(version.replace("≤", ""));
}
