/** SVG paths in a 24 × 24 box. */
export const SPADE =
  "M12 1C9 6 2.5 9 2.5 14a4.6 4.6 0 0 0 8.4 2.6C10.7 19.5 10 21.5 8 23h8c-2-1.5-2.7-3.5-2.9-6.4A4.6 4.6 0 0 0 21.5 14C21.5 9 15 6 12 1z";
export const HEART =
  "M12 23C9 18 2 13.5 2 7.6a5.2 5.2 0 0 1 10-2 5.2 5.2 0 0 1 10 2C22 13.5 15 18 12 23z";
export const DIAMOND = "M12 .5Q16 7 21 12 16 17 12 23.5 8 17 3 12 8 7 12 .5z";
export const CLUB =
  "M9 10a4.9 4.9 0 1 1 6 0 4.9 4.9 0 1 1-2 6.5c.2 3 1 5 3 6.5H8c2-1.5 2.8-3.5 3-6.5A4.9 4.9 0 1 1 9 10z";

export interface Suit {
  readonly pip: string;
  readonly colour: string;
  /** What its court wears. */
  readonly robe: string;
}

/** In the order of `suitOf`. */
export const SUITS: readonly Suit[] = [
  { pip: SPADE, colour: "#14122e", robe: "#2f56b8" },
  { pip: HEART, colour: "#d4263c", robe: "#d4263c" },
  { pip: DIAMOND, colour: "#d4263c", robe: "#e2682a" },
  { pip: CLUB, colour: "#14122e", robe: "#1d8562" },
];
