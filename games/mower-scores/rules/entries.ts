import { isSameName, refuse, type Refused } from "#kit/rules";

/** Who may enter the championship. */

export const ROUNDS = { kind: "count", min: 2, max: 4 } as const;
export const DEFAULT_ROUNDS = 3;
export const COMPETITORS = { min: 2, max: 5 } as const;
const MOST_OF_A_BRAND = 2;

export type ScoresRefusal =
  | { code: "championship-full"; limit: number }
  | { code: "already-entered"; field: "competitor"; name: string }
  | { code: "brand-full"; field: "brand"; limit: number }
  | { code: "too-few-competitors"; min: number }
  | { code: "times-missing"; count: number };

export interface Entry {
  readonly name: string;
  readonly brand: string;
}

export function refuseEntry(
  entered: readonly Entry[],
  { name, brand }: Entry,
  isSame = isSameName,
): Refused | undefined {
  if (entered.length >= COMPETITORS.max) {
    return refuse({ code: "championship-full", limit: COMPETITORS.max });
  }
  if (entered.some((entry) => isSame(entry.name, name))) {
    return refuse({ code: "already-entered", field: "competitor", name });
  }
  return entered.filter((entry) => isSame(entry.brand, brand)).length >= MOST_OF_A_BRAND
    ? refuse({ code: "brand-full", field: "brand", limit: MOST_OF_A_BRAND })
    : undefined;
}
