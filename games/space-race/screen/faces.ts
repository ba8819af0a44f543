/** From the middle of a face: -1, 0 or 1 each way. */
export interface Pip {
  readonly x: number;
  readonly y: number;
}

/** As places on a 3 × 3 grid. */
const PLACES = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** The faces of a die, from one pip to six. */
export const FACES: readonly Pip[][] = PLACES.map((places) =>
  places.map((place) => ({ x: (place % 3) - 1, y: Math.floor(place / 3) - 1 })),
);
