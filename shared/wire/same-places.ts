/**
 * Orders a list so that what was there before stays where it was, as far as the new length allows.
 * A list is patched by index, so an item that moves is sent whole.
 */
export function inSamePlaces<Item>(
  before: readonly Item[],
  items: readonly Item[],
  keyOf: (item: Item) => string,
): Item[] {
  const byKey = new Map<string, Item[]>();
  for (const item of items) byKey.set(keyOf(item), [...(byKey.get(keyOf(item)) ?? []), item]);
  const kept = items.map((_, at) => {
    const old = before[at];
    return old === undefined ? undefined : byKey.get(keyOf(old))?.shift();
  });
  const others = [...byKey.values()].flat();
  return kept.flatMap((item) => (item === undefined ? others.splice(0, 1) : [item]));
}
