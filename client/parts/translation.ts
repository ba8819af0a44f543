/**
 * A browser that translates the page swaps Preact's text nodes for stand-ins of its own, and Preact
 * goes on writing to the old ones. So those are put back, emptied, beside their stand-ins. When
 * Preact next changes an element, its stand-ins go and its own words return, to be translated anew.
 */
import { options } from "preact";
import { fenceTypedWords } from "./typed-words.ts";

interface Swap {
  standIns: Set<ChildNode>;
  /** What each emptied node said. */
  words: Map<Text, string>;
}

const swaps = new WeakMap<Node, Swap>();

/** After the first render. From then on, a change that is made outside a render is a translator's. */
export function outliveTranslation(): void {
  const observer = new MutationObserver((records) => follow(records, onForeignChange));
  function follow(records: MutationRecord[], react: typeof onOwnChange): void {
    const byParent = new Map<Node, MutationRecord[]>();
    for (const record of records) {
      const parent = record.type === "childList" ? record.target : record.target.parentNode;
      if (!parent) continue;
      if (!byParent.has(parent)) byParent.set(parent, []);
      byParent.get(parent)?.push(record);
    }
    for (const [parent, changes] of byParent) react(parent, changes);
    observer.takeRecords();
  }

  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      follow(observer.takeRecords(), onForeignChange);
      try {
        render();
      } finally {
        follow(observer.takeRecords(), onOwnChange);
      }
    });
  observer.observe(document.body, { childList: true, characterDataOldValue: true, subtree: true });
}

function onOwnChange(parent: Node, changes: MutationRecord[]): void {
  const swap = swaps.get(parent);
  if (!swap) return;
  for (const { target } of changes) swap.words.delete(target as Text);
  undo(parent, swap);
}

function onForeignChange(parent: Node, changes: MutationRecord[]): void {
  if (!(parent instanceof Element) || parent.closest("font, fenced-words")) return;
  const swap = swaps.get(parent) ?? { standIns: new Set(), words: new Map<Text, string>() };
  // A signal writes to its text node without a render.
  const isOwn = changes.some(({ target }) => swap.words.has(target as Text));
  if (isOwn) return onOwnChange(parent, changes);

  const taken = noteStandIns(swap, changes);
  if (swap.standIns.size === 0 && !swaps.has(parent)) return;
  swaps.set(parent, swap);
  const emptied = putBack(parent, swap, taken, changes);
  // The reader has asked for the original.
  if (swap.standIns.size === 0) undo(parent, swap);
  else if (emptied.some(fenceTypedWords)) fenceAll(swap);
}

/** Returns those of Preact's text nodes that were taken out, each with where it was. */
function noteStandIns(
  { standIns, words }: Swap,
  changes: MutationRecord[],
): Map<Text, MutationRecord> {
  const taken = new Map<Text, MutationRecord>();
  for (const change of changes) {
    for (const node of change.removedNodes) {
      if (!standIns.delete(node as ChildNode) && node instanceof Text) taken.set(node, change);
    }
    for (const node of change.addedNodes) {
      const isForeignText = node instanceof Text && !taken.has(node) && !words.has(node);
      if (isForeignText || node.nodeName === "FONT") standIns.add(node as ChildNode);
    }
  }
  return taken;
}

/** The last first, so that each finds the neighbour that it had. Returns the words newly emptied. */
function putBack(
  parent: Element,
  { words }: Swap,
  taken: Map<Text, MutationRecord>,
  changes: MutationRecord[],
): string[] {
  const emptied: string[] = [];
  for (const [text, { nextSibling, previousSibling }] of [...taken].toReversed()) {
    if (text.parentNode === parent) continue;
    if (nextSibling?.parentNode === parent) parent.insertBefore(text, nextSibling);
    else if (previousSibling?.parentNode === parent)
      parent.insertBefore(text, previousSibling.nextSibling);
    else parent.append(text);
    if (words.has(text)) continue;
    // A translator may have joined its neighbours to it first.
    const said = changes.find(({ target }) => target === text)?.oldValue ?? text.data;
    words.set(text, said);
    emptied.push(said);
    text.data = "";
  }
  return emptied;
}

/** The translator has had a name along with its sentence. It gets the sentence again, in parts. */
function fenceAll(swap: Swap): void {
  for (const standIn of swap.standIns) standIn.remove();
  swap.standIns.clear();
  for (const [text, said] of swap.words) {
    const standIn = fenceTypedWords(said) ?? new Text(said);
    text.before(standIn);
    swap.standIns.add(standIn);
  }
}

function undo(parent: Node, { standIns, words }: Swap): void {
  swaps.delete(parent);
  for (const standIn of standIns) standIn.remove();
  for (const [text, said] of words) text.data = said;
}
