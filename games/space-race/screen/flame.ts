/** The sign for fuel, as an SVG path in a 24 × 24 box. */
export const FLAME = "M12 0c1 6 9 8 9 15a9 9 0 0 1-18 0c0-3 1-5 3-7 0 3 1 4 3 5-1-5 0-10 3-13z";
