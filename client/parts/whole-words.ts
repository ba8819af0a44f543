/**
 * Names are anybody's to choose, and CSS can only break a word that is too long for its line.
 * So wherever one breaks, the part round it first gets the chance of a narrower layout: a table, or
 * a part with `data-narrows`, is given `data-narrow`. Then the words that still break are made smaller.
 */
import { sum } from "../../shared/lists.ts";
import { watchLayout } from "./relayout.ts";

/** A line may end at a space or a dash, and anywhere in the scripts that have no spaces. */
const WORD =
  /[^\s\p{Pd}\u2066-\u2069\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]{2,}/gu;
/** In pixels. A word wider than the screen is expected to break, and gives up less not to. */
const SMALLEST = { narrower: 8, wider: 13 };
const STEP = 0.9;

/** One for all. Until a range is collected, the browser mends it at every change to the page. */
const range = new Range();

let undos: (() => void)[] = [];

export function keepWordsWhole(): void {
  watchLayout(mendWords);
}

export function mendWords(): void {
  for (const undo of undos) undo();
  const broken = findBroken();
  const narrowed = broken.flatMap(
    (text) => text.parentElement?.closest("table, [data-narrows]") ?? [],
  );
  for (const part of narrowed) part.toggleAttribute("data-narrow", true);
  const shrunk = shrink(narrowed.length > 0 ? findBroken() : broken);
  undos = [
    ...narrowed.map((part) => () => part.removeAttribute("data-narrow")),
    ...shrunk.map((owner) => () => owner.style.removeProperty("font-size")),
  ];
}

/** All take each step together, so that the page is laid out once a step and not once a word. */
function shrink(texts: Node[]): HTMLElement[] {
  const shrunk = new Set<HTMLElement>();
  let left = texts.flatMap((text) => {
    const owner = text.parentElement;
    if (!owner) return [];
    const smallest = SMALLEST[Math.min(...brokenWidths(text)) <= innerWidth ? "narrower" : "wider"];
    return { text, owner, smallest, pixels: parseFloat(getComputedStyle(owner).fontSize) };
  });
  while (left.length > 0) {
    for (const word of left) {
      word.pixels = Math.max(word.smallest, word.pixels * STEP);
      word.owner.style.fontSize = `${word.pixels}px`;
      shrunk.add(word.owner);
    }
    const broken = left.filter(({ text }) => brokenWidths(text).length > 0);
    left = broken.filter(({ pixels, smallest }) => pixels > smallest);
    // Broken is better than too small to read.
    for (const word of broken) if (!left.includes(word)) word.owner.style.fontSize = "";
  }
  return [...shrunk];
}

/** Passes over what cannot be seen, which in a match is most of the words. */
function findBroken(parent: Element = document.body, broken: Node[] = []): Node[] {
  const { display, clipPath } = getComputedStyle(parent);
  if (display === "none" || clipPath === "inset(50%)") return broken;
  for (let node = parent.firstChild; node; node = node.nextSibling) {
    if (node instanceof HTMLElement) findBroken(node, broken);
    else if (node instanceof Text && brokenWidths(node).length > 0) broken.push(node);
  }
  return broken;
}

/** How wide each word that runs over two lines would be on one. */
function brokenWidths(text: Node): number[] {
  range.selectNodeContents(text);
  const lines = Array.from(range.getClientRects());
  if (lines.length < 2 || isForScreenReaders(text.parentElement)) return [];
  // A broken word fills its line, and no letter is wider than a line is high. Most need no measuring.
  const fewestLetters = Math.max(...lines.map(({ width, height }) => width / height));
  return Array.from(text.nodeValue?.matchAll(WORD) ?? []).flatMap(({ 0: word, index }) => {
    if (word.length < fewestLetters) return [];
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    const pieces = Array.from(range.getClientRects()).filter(({ width }) => width > 0);
    const isBroken = pieces.some(({ top }) => top !== pieces[0]?.top);
    return isBroken ? sum(pieces.map(({ width }) => width)) : [];
  });
}

/** Such text is in a box of one pixel, where every word breaks and no shrinking helps. */
function isForScreenReaders(element: HTMLElement | null): boolean {
  return (
    element !== null && (element.offsetWidth === 1 || isForScreenReaders(element.parentElement))
  );
}
