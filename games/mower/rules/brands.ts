import { refuse, type Refused } from "#kit/rules";

export const BRAND_IDS = ["zoomer", "gripwell", "thicket", "daisy"] as const;
export type BrandId = (typeof BRAND_IDS)[number];

export interface Brand {
  /** On cut grass, in mower-lengths a second. */
  readonly topSpeed: number;
  /** The share of a sideways slide that the tyres take out in a tick. */
  readonly grip: number;
  /** The share of its top speed that it keeps in long grass. */
  readonly longGrass: number;
}

export const BRANDS: Record<BrandId, Brand> = {
  zoomer: { topSpeed: 5.47, grip: 0.1, longGrass: 0.62 },
  gripwell: { topSpeed: 5.18, grip: 0.2, longGrass: 0.75 },
  thicket: { topSpeed: 5.04, grip: 0.12, longGrass: 0.88 },
  daisy: { topSpeed: 5.21, grip: 0.12, longGrass: 0.77 },
};

const MOST_OF_A_BRAND = 2;

export type BrandFull = { code: "brand-full"; field: "brand"; limit: number };

export function refuseBrand(taken: readonly string[], brand: string): Refused | undefined {
  if (taken.filter((other) => other === brand).length < MOST_OF_A_BRAND) return undefined;
  return refuse<BrandFull>({ code: "brand-full", field: "brand", limit: MOST_OF_A_BRAND });
}
