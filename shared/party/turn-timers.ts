/** The lengths of turn that a host can choose, in seconds. 0 is no timer. */
export const TURN_TIMERS = [30, 60, 120, 0] as const;
