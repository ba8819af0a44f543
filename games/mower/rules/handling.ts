/** How every mower drives, whatever its brand. Speeds are in mower-lengths a second. */
export const HANDLING = {
  hull: { radius: 0.45, bounce: 0.3 },
  /** The share of its top speed that any mower keeps in mud. */
  mud: 0.45,
  /** In radians a tick, nearly. */
  turnRate: 0.06,
  /** The share of the way to the speed it wants that a mower goes in a tick. */
  pickUp: 0.045,
  braking: 0.08,
  /** It backs up while the cosine from its heading to the stick is below this: past 114°. */
  reverseBelow: -0.4,
  reversePace: 0.7,
  /** Any slower with the stick at rest, and a mower stops. */
  restSpeed: 0.05,
};

export type Handling = typeof HANDLING;
