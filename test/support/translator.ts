import type { Page } from "playwright-core";

/**
 * Translates the page into capitals, and goes on doing so as it changes. Like Chromium's translator
 * it swaps each text node for `<font>` elements, and spares what is marked `translate="no"`.
 */
export async function translateToCapitals(page: Page): Promise<void> {
  await page.evaluate(() => {
    const tag: string = "font";
    function translate(): void {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts: Text[] = [];
      while (walker.nextNode()) texts.push(walker.currentNode as Text);
      for (const text of texts) {
        const parent = text.parentElement!;
        if (!text.data.trim() || !parent.translate || parent.closest("font, option")) continue;
        const font = document.createElement(tag);
        font.appendChild(document.createElement(tag)).append(text.data.toUpperCase());
        text.replaceWith(font);
      }
    }
    const changes = { childList: true, characterData: true, subtree: true };
    new MutationObserver(() => setTimeout(translate)).observe(document.body, changes);
    translate();
  });
}
