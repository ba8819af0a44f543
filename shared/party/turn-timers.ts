/** The lengths of turn that a host can choose, in seconds. 0 is no timer. */
export const TURN_TIMERS = [30, 60, 120, 0] as const;

/** How many times as long the host can make a phase, for children or a delayed stream. */
export const TIME_FACTORS = [1, 1.5, 2, 3] as const;
