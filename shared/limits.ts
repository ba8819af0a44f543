/** The longest text of each kind, in graphemes: what a reader would count as characters. */
export const TEXT_LIMITS = {
  name: 24,
  competitor: 24,
  brand: 24,
  theme: 60,
  snack: 60,
  title: 60,
  message: 300,
  prompt: 100,
  answer: 80,
} as const;
export type TextField = keyof typeof TEXT_LIMITS;

/** Above the longest emoji, and low enough that stacked accents cannot fill a screen. */
export const CODE_POINTS_PER_GRAPHEME = 16;

export const AGES = { min: 1, max: 120 } as const;
export const MINUTES = { min: 1, max: 1440 } as const;
export const TABLE_TOP_PLAYERS = { min: 1, max: 50 } as const;
export const MAX_TABLE_TOPS = 30;
export const MAX_COST_IN_PENNIES = 999_999;
export const MAX_SEATS = 30;
export const MAX_MEMBERS = 200;
/** How many a browser may show as it joins a party. */
export const MAX_CLUB_TOKENS = 20;
export const MAX_WATCHERS = 2000;
/** For each game. What a pack brings counts for the party alone. */
export const PROMPT_LIMITS = { member: 50, party: 1000 } as const;

/** For an HTTP body and a WebSocket message alike. The longest legal chat message is 19 KB. */
export const MAX_PAYLOAD_BYTES = 32 * 1024;

/** How long a host can make an evening. */
export const EVENING_MINUTES = [30, 60, 90] as const;
