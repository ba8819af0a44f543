/** Who may enter a mower championship, whether it is raced online or on a real lawn. */
import { refuse, type Refused } from "../refusal.ts";
import { isSameName } from "../typed/text.ts";

export const ROUNDS = { kind: "count", min: 2, max: 4 } as const;
export const DEFAULT_ROUNDS = 3;
export const COMPETITORS = { min: 2, max: 5 } as const;
const MOST_OF_A_BRAND = 2;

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
  const brands = entered.map((entry) => entry.brand);
  return refuseBrand(brands, brand, isSame);
}

export function refuseBrand(
  taken: readonly string[],
  brand: string,
  isSame = isSameName,
): Refused | undefined {
  return taken.filter((other) => isSame(other, brand)).length >= MOST_OF_A_BRAND
    ? refuse({ code: "brand-full", field: "brand", limit: MOST_OF_A_BRAND })
    : undefined;
}
