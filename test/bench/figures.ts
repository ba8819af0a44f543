/** The value that this share of them are at or below. */
export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((one, other) => one - other);
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)] ?? NaN;
}

function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

export type Figures = Record<string, number>;

/** Each figure's median over the runs, and beside it the lowest and the highest. */
export function summarise(runs: readonly Figures[]): Record<string, number | number[]> {
  const round = (value: number) => Number(value.toPrecision(3));
  return Object.fromEntries(
    Object.keys(runs[0] ?? {}).flatMap((name): [string, number | number[]][] => {
      const values = runs.map((run) => run[name] ?? NaN);
      const spread = [Math.min(...values), Math.max(...values)].map(round);
      return [
        [name, round(median(values))],
        [`${name}Spread`, spread],
      ];
    }),
  );
}

/** Makes so many things, a few at a time, as a crowd that trickles in would. */
export async function makeMany<Thing>(
  count: number,
  make: () => Promise<Thing>,
  atOnce = 10,
): Promise<Thing[]> {
  const things: Thing[] = [];
  let started = 0;
  const work = async () => {
    while (started++ < count) things.push(await make());
  };
  await Promise.all(Array.from({ length: atOnce }, work));
  return things;
}

/** Thrown by a benchmark that this machine lacks something for. The run goes on without it. */
export class LeftOut extends Error {}
