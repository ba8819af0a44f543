/** The words on a TV that are drawn smaller than a thirtieth of its height. It runs in the page. */
export function findSmallText(): string[] {
  const found: string[] = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text instanceof Text; text = texts.nextNode()) {
    const owner = text.parentElement;
    if (!owner?.checkVisibility({ visibilityProperty: true }) || text.data.trim() === "") continue;
    let size = Number.parseFloat(getComputedStyle(owner).fontSize);
    for (let at: Element | null = owner; at; at = at.parentElement) {
      const { transform, clipPath } = getComputedStyle(at);
      const { a, b } = new DOMMatrix(transform);
      // What is left to screen readers may have any size.
      size *= clipPath === "inset(50%)" ? Number.NaN : Math.hypot(a, b);
    }
    if (size < innerHeight / 30 - 0.05)
      found.push(`"${text.data.trim()}" is 1/${Math.round(innerHeight / size)} of the height`);
  }
  return found;
}
