export const RING_SIZE = 100;

/**
 * The latest items of an endless list, item number n in slot n % 100. A new item changes one
 * slot, so it costs one entry in a patch; a list that shifted along would be sent whole.
 */
export class Ring<Item> {
  readonly slots: Item[] = [];
  count: number;

  /** Resumes a list of `count` items, given the latest of them, oldest first. */
  constructor(latest: readonly Item[] = [], count = latest.length) {
    this.count = count - latest.length;
    for (const item of latest) this.push(item);
  }

  push(item: Item): void {
    this.slots[this.count++ % RING_SIZE] = item;
  }
}

/** The items from number `first` on that a ring still holds, oldest first. */
export function readRing<Item>(slots: readonly Item[], count: number, first = 0): Item[] {
  const items: Item[] = [];
  for (let number = Math.max(first, count - RING_SIZE); number < count; number++) {
    const item = slots[number % RING_SIZE];
    if (item !== undefined) items.push(item);
  }
  return items;
}
