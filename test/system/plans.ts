/** What the parties of the fault test play. Each game is as short as its options allow. */

export interface Pick {
  gameId: string;
  mode?: string;
  options: Record<string, string | number>;
}

export interface Plan {
  /** One game to play over and over, or several that an evening votes among. */
  picks: Pick[];
  /** Whether the guest only watches. The host and a bot always play. */
  watch?: boolean;
  /** After so many, everybody goes home and the club opens its next party. */
  matchesANight?: number;
}

const MUTINY = { gameId: "space-race", mode: "mutiny", options: { races: 1 } };
const SHOWDOWN = { gameId: "blackjack", mode: "showdown", options: { rounds: 2 } };
const BEATERS = { gameId: "quidditch", mode: "beaters", options: { lastLevel: 2, bots: "hard" } };
const TURF_WAR = { gameId: "mower", mode: "turf-war", options: { seconds: 20 } };
const YES_BUT = { gameId: "yes-but", options: { rounds: 1 } };
const LOST_PROPERTY = { gameId: "lost-property", options: { rounds: 1 } };

export const CLASSICS: Plan[] = [
  { picks: [{ gameId: "space-race", options: { fuel: 8 } }] },
  { picks: [{ gameId: "blackjack", options: { rounds: 1 } }], matchesANight: 2 },
  { picks: [{ gameId: "quidditch", options: { lastLevel: 1, bots: "hard" } }], watch: true },
  { picks: [{ gameId: "mower", options: { rounds: 2, bots: "hard" } }] },
];
export const MODES: Plan[] = [MUTINY, SHOWDOWN, BEATERS, TURF_WAR].map((it) => ({ picks: [it] }));
export const SHOWS: Plan[] = [YES_BUT, LOST_PROPERTY].map((it) => ({ picks: [it] }));
export const SHORT_EVENING: Plan = { picks: [MUTINY, SHOWDOWN] };
export const FULL_EVENING: Plan = {
  picks: [MUTINY, SHOWDOWN, BEATERS, TURF_WAR, YES_BUT, LOST_PROPERTY],
};
