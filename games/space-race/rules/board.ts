export const START = 0;
export const FINISH = 55;
export const ORDINARY_BURN = 2;

export interface Jump {
  readonly to: number;
  readonly burn: number;
}

/** By the square that they are on. A jump forwards is a wormhole, one backwards a black hole. */
export const JUMPS: ReadonlyMap<number, Jump> = new Map([
  [2, { to: 22, burn: 10 }],
  [3, { to: 9, burn: 3 }],
  [5, { to: 17, burn: 6 }],
  [12, { to: 24, burn: 6 }],
  [16, { to: 47, burn: 15 }],
  [29, { to: 38, burn: 4 }],
  [40, { to: 51, burn: 5 }],
  [45, { to: 54, burn: 4 }],

  [10, { to: 4, burn: 6 }],
  [26, { to: 8, burn: 18 }],
  [30, { to: 19, burn: 11 }],
  [35, { to: 11, burn: 24 }],
  [36, { to: 34, burn: 2 }],
  [49, { to: 13, burn: 36 }],
  [52, { to: 41, burn: 11 }],
  [53, { to: 42, burn: 11 }],
]);
