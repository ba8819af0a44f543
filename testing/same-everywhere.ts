/** What rules may not call, because its answer depends on the engine, the place or the moment. */
const UNSTEADY: [owner: object, names: string[]][] = [
  [Intl, Object.getOwnPropertyNames(Intl)],
  // A formatter may have been made when its module was loaded.
  ...Object.getOwnPropertyNames(Intl).flatMap((name): [object, string[]][] => {
    const { prototype } = Reflect.get(Intl, name) as { prototype?: object };
    return prototype ? [[prototype, Object.getOwnPropertyNames(prototype)]] : [];
  }),
  [String.prototype, ["localeCompare", "toLocaleLowerCase", "toLocaleUpperCase"]],
  [Number.prototype, ["toLocaleString"]],
  [globalThis, ["Date", "performance", "crypto"]],
  [Math, "random pow exp expm1 log log1p log2 log10 cbrt hypot atan2".split(" ")],
  [Math, ["sin", "cos", "tan"].flatMap((it) => [it, `a${it}`, `${it}h`, `a${it}h`])],
];

/** Runs something that is synchronous, and throws if it reaches for any of those. */
export function sameEverywhere<Outcome>(run: () => Outcome): Outcome {
  const restorers = UNSTEADY.flatMap(([owner, names]) =>
    names.map((name) => {
      const original = Object.getOwnPropertyDescriptor(owner, name) ?? {};
      const get = (): never => {
        throw new Error(
          `Rules may not use ${name}: it is not the same everywhere. Take luck from the \`random\` that they are handed, and time from a phase.`,
        );
      };
      Object.defineProperty(owner, name, { get, configurable: true });
      return () => Object.defineProperty(owner, name, original);
    }),
  );
  try {
    return run();
  } finally {
    for (const restore of restorers) restore();
  }
}
