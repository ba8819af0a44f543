import { AxeBuilder } from "@axe-core/playwright";
import type { Screen } from "./screens.ts";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** What breaks WCAG 2.2 AA on the page, as far as axe can tell. */
export async function faultsOn({ page }: Screen, where: string): Promise<string[]> {
  // Words that are still fading in do not have their contrast yet.
  await page.evaluate(() => {
    for (const animation of document.getAnimations())
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  });
  // No page has a frame, so axe needs no second tab to join results in.
  const axe = new AxeBuilder({ page }).setLegacyMode().withTags(WCAG_22_AA);
  // Axe calls a button too small if it happens to be half scrolled under a sticky bar.
  const bars = await page.evaluateHandle(() =>
    [...document.querySelectorAll<HTMLElement>("body *")].filter(
      (it) => getComputedStyle(it).position === "sticky",
    ),
  );
  const setPosition = (position: string) =>
    bars.evaluate((all, value) => all.forEach((bar) => (bar.style.position = value)), position);
  await setPosition("static");
  const { violations } = await axe.analyze();
  await setPosition("");
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(
      ({ html, failureSummary }) => `${where}: ${id}: ${html.slice(0, 120)} ${failureSummary}`,
    ),
  );
}
