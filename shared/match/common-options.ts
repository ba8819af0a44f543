const MOST_KEPT = 32;
const byJson = new Map<string, unknown>();

/**
 * One frozen copy for all matches whose options are alike. A live game reads its levels on every tick,
 * and a copy for each match would not stay in the processor's cache.
 */
export function commonOptions<Options>(options: Options): Options {
  const json = JSON.stringify(options);
  if (!byJson.has(json)) {
    if (byJson.size === MOST_KEPT) byJson.clear();
    byJson.set(
      json,
      JSON.parse(json, (_, value: unknown) => Object.freeze(value)),
    );
  }
  return byJson.get(json) as Options;
}
