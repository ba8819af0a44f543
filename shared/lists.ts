/** The item at an index that the caller knows to be valid. Anything else is a bug. */
export function itemAt<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${items.length}`);
  return item;
}

/** 0, 1, … up to but not including `count`. */
export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, next) => total + next, 0);
}

/** One of `count` whole shares of `total`. What does not divide goes to the first, one each. */
export function evenShare(total: number, count: number, order: number): number {
  return Math.floor(total / count) + (order < total % count ? 1 : 0);
}

/** Each item's place, from 1. Equals share a place and the next is skipped: 1, 1, 3. */
export function placesOf<Item>(
  items: readonly Item[],
  isAhead: (one: Item, other: Item) => boolean,
): number[] {
  return items.map((item) => 1 + items.filter((rival) => isAhead(rival, item)).length);
}

/** Those whose place is 1, by their index. */
export function firstsOf(places: readonly number[]): number[] {
  return range(places.length).filter((at) => places[at] === 1);
}
